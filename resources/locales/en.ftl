app-name = Minesweeper

## Boards

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-small = Small
level-medium = Medium
level-large = Large
level-custom = Custom
level-in-mode = { $level } ({ $mode })
mode-title = Mode
mode-classic = Classic
mode-no-guess = No-guess
mode-fair = Fair
mode-classic-explained = The mines lie at random, so luck may be needed.
mode-no-guess-explained = Logic alone clears the board, wherever you start.
mode-fair-explained = A random board on which a forced guess never kills.
mode-note = Each mode has its own best times. A change starts a new game.
board = { $width } × { $height }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
category = { $level }: { $board }
place = row { $row }, column { $column }
challenge = To be won within { $limits }.
moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
both = { $first } and { $second }
progress = { $percent }% open after { $time }
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Actions

new-game = New game
best-times = Best times
menu = Menu
settings = Settings
help = Rules and keys
custom-board = Custom board
pause = Pause
resume = Resume
take-back = Back to last game
undo = Undo
undo-move = Undo the move
undo-explained = Undo the fatal move and go on, unranked
again = Retry
again-board = Same board again
again-explained = Play the lost board again, unranked
unfinished-games = Unfinished games
cancel = Cancel
fewer-mines = Fewer mines
fair-mode = Fair mode
back = Back
more = More
dismiss = OK
quit = Quit
with-key = { $action } ({ $key })

## The game screen

flags-placed = { $flags } of { $mines } { $mines ->
        [one] flag
       *[other] flags
    } placed
moves-left = Moves left: { $count }
status-ready = Ready
status-ready-detail = Open any cell. The first one is always safe.
status-how-to-play = Click a cell to open it. A number counts the mines around it. Right-click to flag a mine. Open every safe cell to win.
status-set-aside = Your last game is set aside, in case that was a slip.
status-unranked = { $status } (unranked)
status-playing = Playing
status-paused = Paused
status-paused-detail = Click the board or press P to go on.
status-offered = Your unfinished game is as you left it.
status-same-board = The same board again. Its first cell is marked.
status-laying = Looking for a board without guesses…
status-judging = Judging that guess…
status-off-the-clock = The wait is not on the clock.
status-no-layout = No such board was found
status-no-layout-detail = All that were tried need a guess.
status-no-verdict = That guess was too hard to judge, so the mines stayed.
status-won = You won
status-won-best = New best time!
status-won-rank = You won: place { $rank }
status-won-slower = Not among the ten best. The record is { $best }.
status-lost = You lost
lost-time = Out of time
lost-moves = Out of moves
cleared = { $opened } of { $safe } safe cells opened.
unranked-known-layout = Unranked: the layout is known.
unranked-undo = Unranked: a move was undone.
unranked-saved = Unranked: a file gives the layout away.
unranked-way = Unranked: the way was shown.
unranked-odds = Unranked: the odds were shown.
unranked-hint = Unranked: a hint was shown.
unranked-copied = Unranked: the position was copied.
unranked-one-click = Unranked: won with one click.
your-name = Your name

## Aids

aid-hint = Hint
aid-hint-explained = Show a hint, which unranks the game
aid-hint-question = Show a hint?
aid-odds = Odds
aid-odds-explained = Show the odds, which unranks the game
aid-odds-question = Show the odds?
aid-show = Show
aid-odds-hide = Hide odds
aid-odds-legend = Each figure is the chance of a mine in percent. The best move has a frame.
aid-odds-approximate = Approximate: the position is too tangled to count. 0 and 100 are still proved.
aid-odds-working = Working out the odds…
aid-copy = Copy the position
aid-copy-question = Copy the position?
aid-copy-yes = Copy
aid-copied = The position is copied
aid-copied-detail = It is on the clipboard in the .mine format.
aid-cost = The game becomes unranked for good.

## Hints

sentences = { $first } { $second }
technique-one-number = One number
technique-two-numbers = Two numbers
technique-pattern = The { $digits } pattern
technique-mine-count = The mine count
technique-cases = What if?
topic-hidden = A hidden { $digits }
topic-if-mine = What if X were a mine?
topic-if-safe = What if X were safe?
topic-wrong-flag = A flag is wrong
topic-no-proof = No cell is provably safe
topic-unsure = Too tangled to decide
look-one-number = { $count ->
        [one] Look at the framed number, and count the mines that it touches.
       *[other] Look at the framed numbers one at a time. Begin with one whose covered cells must all be mines.
    }
look-together = Look at the framed numbers, and at the covered cells that they share.
look-hidden = Look at the framed numbers. Subtract the mines that are known around them, and they read { $digits }.
look-mine-count = { $count ->
        [0] Count the mines that are left to find.
        [one] Count the mines that are left to find. How many of them does the framed number need?
       *[other] Count the mines that are left to find. How many of them do the framed numbers need?
    }
look-cases = Look at the framed numbers. Suppose a mine in one of their cells, and see what would follow.
look-wrong-flag = { $count ->
        [0] Count the mines that are left. They don’t fit one of your flags.
        [one] Look at the framed number. One of the flags around it can’t be right.
       *[other] Look at the framed numbers. They don’t fit one of your flags.
    }
needs = { $count ->
        [one] one mine
       *[other] { $count } mines
    }
needs-more = { $count ->
        [one] one more mine
       *[other] { $count } more mines
    }
why-full = { $count ->
        [0] { $a } is blank, so no mine touches it.
        [one] { $a } already touches its one mine.
        [2] { $a } already touches both of its mines.
       *[other] { $a } already touches all { $count } of its mines.
    }
why-tight = { $a } needs { $needs }, and has only { $count ->
        [one] one covered cell for it.
       *[other] { $count } covered cells for them.
    }
why-all-tight = Each framed number touches just as many covered cells as it needs mines.
why-inside = { $a } needs { $needs } from the shaded cells, which all touch { $b } too.
why-surplus = { $b } needs { $other }, but { $a } allows only { $few } in the shaded cells.
why-one-two-one = { $b } still needs two mines, but { $a } and { $c } each allow only one. So the two lie apart, facing { $a } and { $c }.
why-one-two-two-one = { $b } and { $c } still need two mines each, but { $a } and { $d } allow only one. So the mines face { $b } and { $c }.
why-none-left = Every mine on the board is accounted for.
why-no-room = { $left ->
        [one] One mine is left to find, and only one cell.
       *[other] { $left } mines are left to find, and only { $left } cells.
    }
why-all-taken = { $left ->
        [one] Only one mine is left to find, and it is in the shaded cells.
        [2] Only 2 mines are left to find, and the framed numbers need both in the shaded cells.
       *[other] Only { $left } mines are left to find, and the framed numbers need them all in the shaded cells.
    }
why-few-taken = { $left } mines are left to find, and the shaded cells hold only { $taken }.
why-at-least = { $left ->
        [one] Only one mine is left, and the framed numbers need it in the shaded cells.
       *[other] However you fill the shaded cells, the framed numbers use up the { $left } mines that are left.
    }
why-suppose-mine = Suppose that the cell X hid a mine, and see what would follow.
why-suppose-safe = Suppose that the cell X were safe, and see what would follow.
why-not-mine = A mine in X would lead to a contradiction.
why-not-safe = A safe X would lead to a contradiction.
why-guess = You have to guess. The marked cell gives the best chance to win; its risk of a mine is { $percent }%.
why-undecided = The coach could not tell whether any cell is safe. There may be one.
why-cleared = Every cell that is still covered is a mine.
so-all-safe = { $count ->
        [one] Its covered cell is safe.
       *[other] Its covered cells are safe.
    }
so-others-safe = { $count ->
        [one] So { $a }’s other cell is safe.
       *[other] So { $a }’s other cells are safe.
    }
so-met = That gives { $a } all it needs, so { $count ->
        [one] its other cell is safe.
       *[other] its other cells are safe.
    }
so-others-mines = { $count ->
        [one] So { $a }’s other cell must be a mine.
       *[other] So { $a }’s other cells must be mines.
    }
so-all-mines = { $count ->
        [one] So that cell is a mine.
        [2] So both are mines.
       *[other] So they are all mines.
    }
so-pattern-safe = { $count ->
        [one] The other cell is safe.
       *[other] The other cells are safe.
    }
so-rest-safe = { $count ->
        [one] So the one other cell is safe.
       *[other] So all other cells are safe.
    }
so-rest-mines = { $count ->
        [one] So the one other cell is a mine.
       *[other] So all other cells are mines.
    }
so-safe = So X is safe.
so-mine = So X is a mine.
so-wrong-flag = So the crossed flag is on a safe cell.
if-full = { $count ->
        [one] Then { $a } would have its mine.
        [2] Then { $a } would have both of its mines.
       *[other] Then { $a } would have all { $count } of its mines.
    }
if-tight = Then { $a } would need { $needs }, with only { $count ->
        [one] one cell left.
       *[other] { $count } cells left.
    }
if-inside = Then { $a } would take { $needs } from the shaded cells, which all touch { $b }.
if-surplus = Then { $b } would need { $other }, but { $a } would allow only { $few } in the shaded cells.
then-others-safe = { $count ->
        [one] { $a }’s other cell would be safe.
       *[other] { $a }’s other cells would be safe.
    }
then-met = That would fill { $a }, so { $count ->
        [one] its other cell would be safe.
       *[other] its other cells would be safe.
    }
then-others-mines = { $count ->
        [one] { $a }’s other cell would be a mine.
       *[other] { $a }’s other cells would be mines.
    }
then-all-mines = { $count ->
        [one] That would be a mine.
        [2] Both would be mines.
       *[other] They would all be mines.
    }
clash-too-many = But then { $a } would touch { $count } { $count ->
        [one] mine
       *[other] mines
    }, which is more than it says.
clash-too-few = But then { $a } would need { $needs }, with { $room ->
        [0] no cell
        [one] only one cell
       *[other] only { $room } cells
    } left.
clash-overflow = But then { $b } would need { $least } { $least ->
        [one] mine
       *[other] mines
    } in the shaded cells, where { $a } would allow only { $few }.
clash-over-count = But then it would take more mines than the board has left.
clash-no-way = Then no way of placing mines in the shaded cells would satisfy all the framed numbers.
clash-no-way-counted = Then no way of placing the mines that are left would satisfy all the framed numbers.
legend-numbers = framed
legend-shaded = shaded
legend-safe = safe
legend-mines = mines
legend-would-be-safe = would be safe
legend-would-be-mines = would be mines
legend-guess = marked
hint-working = Thinking…
hint-why = Why?
hint-next = Next
hint-previous = One picture back
hint-close = Close the hint
hint-open = { $count ->
        [one] Open it
       *[other] Open them
    }
hint-unflag = Remove it
hint-show-why = Show me why

## Review

fault-lost = You lost.
fault-mine = That was a certain mine
fault-needless = You didn’t have to guess
fault-risky = There was a safer guess
fault-luck = Just bad luck
fault-safe-cells = { $count ->
        [one] The ticked cell was provably safe.
       *[other] The { $count } ticked cells were provably safe.
    }
judged-risk = That cell’s chance of a mine was { $percent }%.
judged-proven = The cell that was opened next was provably safe.
judged-blunder = The numbers on the board showed that this cell had to be a mine.
judged-unknown = The position was too tangled to tell whether that was a guess.
judged-needless = Other cells were provably safe.
judged-forced = You had to guess, and no choice was clearly safer.
judged-safer = You had to guess, but the marked cell had only { $percent }%.
judged-wait = No move for { $seconds } seconds.
verdict-hesitation = A long think
verdict-forced = A forced guess
verdict-needless = A needless guess
verdict-blunder = A blunder
verdict-unknown = Not judged
review-game = Review game
review-leave = Replay
review-working = Reviewing…
review-previous = Previous mark
review-next = Next mark
review-begin = Go through it
review-accuracy = Accuracy { $percent }
review-sound = { $sound } of { $judged } moves were proven or forced.
review-luck = Guesses survived: { $survived } of { $guesses }, against { $expected } with average luck.
review-no-luck = Luck played no part.
review-empty = Nothing to review
review-empty-detail = No cell was opened after the first click.
review-legend = On the timeline, a cross is a blunder, a triangle a needless guess, a dot a forced guess and a bar a long think.

## Learning

learn-title = Learn
learn-to-play = Learn to play
learn-first = First lesson
learn-first-detail = The rules, in two minutes on a real board
learn-techniques = Ways to prove a cell safe
learn-lesson = Lesson
learn-start = Start
learn-practise = Practise
learn-untried = Not practised yet
learn-tally = { $right } of { $answers } right
learn-tally-timed = { $right } of { $answers } right ({ $percent }), { $seconds } s each
learn-mistakes = My mistakes
learn-mistakes-none = Positions from losses that you could have avoided come back here.
learn-mistakes-due = { $count ->
        [one] One position is waiting
       *[other] { $count } positions are waiting
    }
learn-mistakes-later = The next comes back on { $date }.
lesson-step = Step { $part } of { $whole }
lesson-example = An example
learn-mistakes-left = Left: { $count }
lesson-open = Open a cell
lesson-open-detail = Mines hide under some of these cells. To win, open all the others. Click the ticked cell to begin.
lesson-numbers = Read the numbers
lesson-numbers-detail = A number counts the mines in the eight cells around it, so one of A’s eight is a mine. A blank has none, and opens them for you.
lesson-flag = Flag a mine
lesson-flag-detail = Seven of A’s eight cells are open, so the shaded one is the mine. Right-click it, or press F, to put a flag on it.
lesson-deduce = Find a safe cell
lesson-deduce-detail = This 1 already touches its mine, under your flag. So its other covered cell is safe. Open it.
lesson-chord = Open several at once
lesson-chord-detail = The new 1 touches your flag too, so all the ticked cells are safe. Click the 1 itself to open them at once: a chord.
lesson-finish = Now clear the board
lesson-finish-detail = Find a number whose covered cells must all be mines, and flag them. Then open around a number that has all its mines.
lesson-blast = That was a mine
lesson-blast-detail = A real game would end here. Take the move back, and ask for a hint if you are stuck.
lesson-done = Lesson complete
lesson-done-first = That is the whole game. When one number is not enough, the next lessons show what to do.
lesson-done-detail = Practise it until you see it at a glance.
lesson-next = Next lesson
lesson-your-turn = Your turn
lesson-one-number = A number that touches all its mines makes its other cells safe. This finds most of the moves in any game.
lesson-one-one = Two 1s side by side often share their mine. If one of them touches further cells, those are safe.
lesson-one-two = A 1 beside a 2 can share only one mine. So the cell beyond the 2 is a mine, and those beyond the 1 are safe.
lesson-two-numbers = Any two numbers that share cells can be compared. Ask how many mines the shared cells can hold.
lesson-one-two-one = Along a wall of covered cells, 1–2–1 has only one answer: the mines face the 1s, and the rest is safe.
lesson-one-two-two-one = Along a wall of covered cells, 1–2–2–1 has only one answer: the mines face the 2s, and the rest is safe.
lesson-mine-count = Near the end, the counter above the board is a clue. If the numbers need all the mines left, every other cell is safe.
lesson-cases = When nothing else works, suppose that a cell is a mine and follow what that forces. If a number breaks, the cell is safe.
practice-find-safe = Find a safe cell
practice-find-safe-detail = Open a cell that you can prove to be safe. You may use flags as notes.
practice-find-mine = Find a mine
practice-find-mine-detail = You once opened a mine here that could be proved. Look at what is framed, and flag a cell that must be a mine.
practice-recalled-detail = You once guessed here, on this board turned another way. Open a cell that you can prove to be safe.
practice-right = Right!
practice-helped = Hinted, so no credit
lesson-astray = Not that one yet
lesson-astray-flag = Right-click the shaded cell
practice-guess = That was a guess
practice-wrong-mine = No, that is a mine
practice-wrong-safe = No, that cell is safe
practice-guess-detail = { $count ->
        [one] Nothing proved that cell. The ticked one could be proved.
       *[other] Nothing proved that cell. The ticked ones could be proved.
    }
practice-guess-mine-detail = Nothing proved that cell. The mine that is shown could be proved.
practice-next = Next
practice-over = That is all for now
practice-help = Nothing here is ranked. A puzzle is answered by the first cell that you open, and a hint counts as a miss.

## The result

result-board = Board
result-time = Time
result-opened = Safe cells opened
result-of = { $part } of { $whole }
result-moves = Moves that opened cells
result-limits = Limits
result-aids = Going on with this board is unranked, and the loss stands.
result-best = Best time
result-no-best = None yet

## Statistics

stat-bbbv = 3BV
stat-bbbv-meaning = The fewest left clicks that clear this board
stat-speed = 3BV/s
stat-speed-meaning = Speed: 3BV solved per second
stat-efficiency = Efficiency
stat-efficiency-meaning = 3BV solved per click. Chords can take it past 100%
stat-clicks = Clicks
stat-clicks-meaning = Left clicks, right clicks and chords
stat-openings = Openings
stat-openings-meaning = Blank areas, each of which one click opens
stat-islands = Islands
stat-islands-meaning = Groups of numbers that touch no blank
stat-zini = ZiNi
stat-zini-meaning = About the fewest clicks with flags and chords
stat-style = Style
stat-style-meaning = A no-flag game is one in which no mine was flagged
stat-no-flags = No-flag
stat-with-flags = Flags
stat-estimate = Estimated time
stat-estimate-meaning = How long the whole board takes at this speed
ending-won = Won
ending-lost = Lost
ending-abandoned = Abandoned

## The viewer

viewer-watch = Watch the replay
viewer-play = Play
viewer-step-back = One move back
viewer-step-forward = One move on
viewer-slower = Slower
viewer-faster = Faster
viewer-play-board = Try the board
viewer-play-board-explained = Play this board from the start, unranked
viewer-play-on = Try from here
viewer-play-on-explained = Play on from here, unranked
viewer-export = Export…
viewer-whole = { $ending } after { $time }
viewer-mines-meaning = Mines minus flags
viewer-position = A position, without its mines
viewer-conflict = It is impossible: the framed numbers can’t all be right.
viewer-wrong-count = It is impossible: the numbers can’t be met with that many mines.
export-evf = Replay for Metasweeper and other viewers
export-rawvf = Replay as plain text
export-own = Replay for this game, with nothing lost
export-mbf = Board for Arbiter
export-mine = Board for JSMinesweeper
export-note = Ranking sites can’t verify these files.

## Progress and history

progress-title = Progress
progress-games = Games
progress-wins = Wins
progress-rate = Win rate
progress-best = Best time
progress-average = Average time
progress-streak = Streak, now / best
progress-avoidable = Avoidable losses
progress-missed = Most missed
progress-times = Seconds of each win, and their trend
progress-speeds = 3BV/s of each win, and their trend
progress-empty = No ranked games yet
progress-empty-detail = Your win rate, streaks and times appear here as you play.
progress-no-wins = No trend yet
progress-no-wins-detail = Charts of your time and speed appear here with your second win.
progress-summary = Ranked games: { $games }, won: { $rate }, best streak: { $streak }, best time: { $best }, average: { $average }
history-title = History
history-all = Any result
history-any-board = Any level
history-any-mode = Any mode
history-none = No games yet
history-starred = Starred
history-result = Result
history-unranked = Unranked
history-star = Star it, to keep its replay for good
history-unstar = Remove the star
history-empty = No such games
history-empty-detail = Every game that you play is listed here.
history-kept = Replays are kept of all wins and starred games, and of the latest { $losses } losses.
history-export-csv = Export CSV
history-export-json = Export JSON
history-import = Import
history-imported = { $count } { $count ->
        [one] game was
       *[other] games were
    } added
history-imported-detail = Games that were here already are not added again.
history-damaged = Damaged lines were passed over: { $count }, the first at line { $line }.
history-newer = Lines from a newer version were passed over: { $count }.

## The custom form

custom-width = Width
custom-height = Height
custom-mines = Mines
custom-density = Density { $percent }%
custom-density-guide = Beginner has 12.3%, Intermediate 15.6% and Expert 20.6%.
custom-challenge = Challenge
custom-time-limit = Time limit in seconds
custom-move-limit = Move limit
custom-no-limit = None
custom-typical = Such a board typically takes { $clicks } { $clicks ->
        [one] click
       *[other] clicks
    }, or fewer with chords.
custom-ranking = Ranking sites’ Beginner: 8 × 8, 10 mines
custom-play = Play
invalid-width = The width must be a number from 1 to { $most }.
invalid-height = The height must be a number from 1 to { $most }.
invalid-limit = A limit must be a number from 1 to { $most }, or empty.
invalid-single-cell = A board needs at least two cells.
invalid-mines = A board of this size takes from 1 to { $most } mines.

## Best times

scores-player = Player
scores-time = Time
scores-date = Date
scores-empty = No times yet
scores-empty-detail = Win a game and your ten best times appear here.
scores-paused = Paused along the way
scores-clear = Clear…
scores-clear-question = Delete { $count ->
        [one] this time
       *[other] these { $count } times
    } for good?
scores-clear-yes = Delete
scores-clear-no = Keep

## Settings

settings-play = Play
settings-look = Look
settings-first-click = First click
settings-first-opening = Opens an area
settings-first-safe = Just safe
settings-question-marks = Question marks
settings-click-chords = Click a number to open around it
settings-pause-unfocused = Pause when the window loses focus
settings-theme = Theme
settings-system = System
settings-light = Light
settings-dark = Dark
settings-language = Language
settings-english = English
settings-chinese = 简体中文
settings-zoom = Zoom

## The maze

maze-title = Maze
maze-enter = Maze game
maze-leave = Back to Minesweeper
maze-new = New maze
maze-custom = Custom maze
maze-category = { $level } maze: { $width } × { $height }
maze-sides = Each side is a number from { $least } to { $most }.
maze-steps = Steps taken
maze-ready = Find the way to the flag
maze-how-to-play = Use the arrows or WASD, or click a corridor.
maze-paused-detail = Click the maze or press P to go on.
maze-solved = Well done! { $steps } steps, shortest { $fewest }
maze-rank = Place { $rank }
maze-show-way = Show the way
maze-hide-way = Hide the way
maze-way-explained = Show the shortest way, which unranks the run
maze-no-display = There is no display to open a window on. Start the game from a desktop, or add --print to get a maze as text.

## Skins

skin-title = Skin
skin-standard = Standard
skin-retro = Retro
skin-high-contrast = High contrast
skin-own-guide = Your own skin is a folder of PNG or SVG tiles in:
skin-copy = Copy to edit
skin-copied = The copy is ready to edit
skin-not-copied = The skin could not be copied
skin-faults = Part of the skin can’t be used
skin-fault = { $name }: { $cause }
skin-no-tiles = It has no tile, such as covered.png or open-1.svg.
skin-too-many-bytes = It is larger than { $most } MB.
skin-too-many-pixels = It is larger than { $most } pixels a side.
skin-too-many-tags = It has more than { $most } tags.
skin-broken = It is broken ({ $detail }).

## Files

file-open = Open a file…
file-save = Save to a file…
file-save-unranks = Save to a file (unranks the game)…
file-open-title = Open a game or a replay
file-save-title = Save the game, which unranks it
file-save-page = Save to a file
file-open-action = Open
file-save-action = Save
file-filter-ours = Minesweeper files
file-export-replay = Export the replay
file-export-history = Export the history
file-import-history = Import a history
file-exported = Exported
file-nothing-to-export = The replay has been closed.
file-filter-all = All files
file-no-dialog = This system has no file dialog, so type the file’s path.
file-path = Path of the file
file-open-note = You can also drop a file on the window.
file-save-note = Saving unranks both this game and its copy.
file-saved = Saved, and now unranked
file-not-saved = Nothing was saved
file-nothing-to-save = Only a game that is under way can be saved.
flaw-empty = It is empty.
flaw-too-large = It is larger than { $most } MB, the limit for a save.
flaw-not-a-save = It is not a saved game.
flaw-truncated = It is truncated: its end is missing.
flaw-malformed = It is damaged ({ $detail }).
flaw-impossible = The game is impossible: { $cause }
flaw-rows = its rows don’t fit the board’s size, or hold an unknown character.
flaw-mine-count = its layout has another number of mines than it states.
flaw-contradiction = the open cell at { $cell } contradicts the layout.
flaw-not-under-way = it has not begun, or is already won.
flaw-first-cell = its first cell is a mine, or off the board.
flaw-moves = its moves don’t fit the open cells or the move limit.
flaw-time = its time is past the limit.

## The terminal

terminal-no-display = There is no display for a window, so the game is played here in the terminal.
terminal-welcome = Type numbers, or beginner, intermediate or expert. Enter takes the one shown.
terminal-offer = An unfinished game is kept. Type resume to go on with it, or games for a list.
terminal-ask-width = Width [{ $usual }]:
terminal-ask-height = Height [{ $usual }]:
terminal-ask-mines = Mines [{ $usual }]:
terminal-mines = Mines left: { $count }
terminal-time = Time: { $time }
terminal-time-left = Time left: { $time }
terminal-moves = Moves left: { $count }
terminal-start = The first cell is at { $cell }, marked +.
terminal-legend = In this board, * is a mine, X an exploded mine, ! a wrong flag and + a ticked cell.
terminal-how-to-play = Type a row and a column to open a cell: 3 5. To flag it: f 3 5. For more: help.
terminal-opened = Opened { $count } { $count ->
        [one] cell
       *[other] cells
    }. The number at { $cell } is { $clue }.
terminal-flagged = Flagged { $cell }.
terminal-questioned = Put a question mark at { $cell }.
terminal-unmarked = Removed the mark at { $cell }.
terminal-is-open = The cell at { $cell } is open, so it takes no mark.
terminal-is-flagged = The cell at { $cell } is flagged. Remove the flag with f first.
terminal-no-chord = Nothing to open around { $cell }: a chord needs as many flags as the number says, and a covered cell.
terminal-unknown = That is not a command. Type a row and a column (3 5), f 3 5 to flag, or help.
terminal-too-long = That line is longer than { $most } bytes.
terminal-off-board = That is off the board: rows go from 1 to { $rows }, and columns from 1 to { $columns }.
terminal-no-file = Add the file’s name, as in: save game.minesave
terminal-no-name = Add the name, as in: name Ada
terminal-no-mode = Add the mode: mode classic, mode no-guess or mode fair.
terminal-no-layout = No board without guesses was found. Type new with fewer mines, or mode fair.
terminal-window-only = That file is a replay or a position, which only the window shows.
terminal-hint-more = Type hint for more.
terminal-hint-legend = On the board, ~ is shaded, + is safe and * is a mine. Cells are listed as row,column.
terminal-no-hint = Open any cell first. The first one is always safe.
terminal-why = Type hint to see why.
terminal-over = The game is over. Type new for another.
terminal-no-loss = Only a lost board can be played again.
terminal-no-undo = Only a move that opened a mine can be undone.
terminal-no-games = No other unfinished game is kept.
terminal-no-such-game = Choose a game from 1 to { $most }. Type games for the list.
terminal-won = You win! Your time is { $time }.
terminal-rank = That is place { $rank } in the best times, under the name { $player }.
terminal-lost = You lose. { $cause }. { $cleared }
terminal-mine = That was a mine
terminal-after-win = Type new or quit.
terminal-after-mine = Type new or quit, or go on unranked with undo or again.
terminal-after-limit = Type new or quit, or again for the same board, unranked.
terminal-named = Your name is now { $player }.
terminal-saved = Saved to { $path }. The game and its copy are unranked.
terminal-kept = The game is kept. The window offers it, and here resume goes on with it.
terminal-help =
    Open every cell that has no mine. A number counts the mines around it.
    On the board, # is covered, . is blank, F is a flag and ? a question mark.
    3 5         open row 3, column 5; on a number with all its flags, open around it
    f 3 5       flag that cell, or change its mark
    hint        where to look; again for why, and then for the move (unranked)
    new         start another game; also new expert, or new WIDTH HEIGHT MINES
    mode MODE   start another game in the mode classic, no-guess or fair
    undo        undo a fatal move and go on (unranked)
    again       play a lost board again (unranked)
    save FILE   save to a file, which unranks the game
    load FILE   open a saved game
    games       list the unfinished games
    resume      go on with the latest of them; also resume 2
    name NAME   change your name in the best times
    help        show this help
    quit        leave, keeping the game

## Help

help-rules = Open every cell that has no mine. A number tells how many of the eight cells around it hold one. Flag the mines that you work out.
help-chord = Once a number has as many flags around it as it says, a chord opens all its other neighbours.
help-kept = An unfinished game is kept when you close the window. The menu lists the latest ten.
help-hint = Stuck? A hint shows where to look, then why, then the move. After a loss, the bar says whether it could have been avoided.
help-hint-steps = Next or previous picture of a hint
help-mouse = Mouse
help-keys = Keys
help-game = The game
help-aids = Help that unranks the game
help-afterwards = After a game
help-pages = Pages
help-open = Open a cell
help-flag = Flag, question mark, nothing
help-chord-action = Chord
help-move = Move the cursor
help-jump = Jump to an edge
help-levels = Beginner, Intermediate, Expert
help-take-back = Back to the last game, after a restart or a level change
help-name = Edit the name after a win
help-more = Details of a result or a message
help-zoom = Zoom in, out, to 100%
help-controls = Next or previous control on a page
help-clear = Clear a table of times
help-scroll = Scroll a large board
help-maze-rules = Find the way from the top left to the flag. Hold a key to keep walking, and press a turn a little early to take it at the next junction. The clock starts with your first step.
help-maze-step = Walk
help-maze-line = Walk to a cell in a straight, open line
help-maze-sizes = Small, Medium, Large
help-viewer = A replay plays by the settings that it was recorded with. Point at a figure above the board to have it explained.
help-seek = Go to another moment
mouse-timeline = Click or drag the timeline
mouse-left = Click
mouse-right = Right-click
mouse-chord = Click a number, both buttons, the middle button or Shift+click
mouse-wheel = Wheel or Shift+wheel
mouse-drop = Drop its file on the window
key-arrows = Arrows
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-space = Space

## Stored files

trouble = { $title }: { $path }. { $detail }
trouble-damaged = { $subject ->
       *[leaderboard] The best times file was damaged
        [settings] The settings file was damaged
        [game] An unfinished game was damaged
        [history] The history is damaged
        [training] The practice record was damaged
        [file] The file is damaged
    }
trouble-newer = { $subject ->
       *[leaderboard] The best times are from a newer version
        [settings] The settings are from a newer version
        [game] A game is from a newer version
        [history] The history is from a newer version
        [training] The practice record is from a newer version
        [file] The file is from a newer version
    }
trouble-unreadable = { $subject ->
       *[leaderboard] The best times can’t be read
        [settings] The settings can’t be read
        [game] A game can’t be resumed
        [history] The history can’t be read
        [training] The practice record can’t be read
        [file] The file can’t be opened
    }
trouble-unwritable = { $subject ->
       *[leaderboard] The best times could not be saved
        [settings] The settings could not be saved
        [game] The game could not be kept
        [history] The history could not be saved
        [training] The practice record could not be saved
        [file] The file could not be saved
    }
trouble-damaged-detail = Only what could be read is used ({ $detail }).
trouble-mended-detail = What could be read is carried over. The old file is kept as { $name }.
trouble-shelved-detail = { $cause } The file is kept as { $name }.
trouble-cause = The cause: { $detail }.
trouble-not-a-history = It is not a history as the JSON export writes it.
trouble-occupied-detail = Another kind of file has that name. Choose another.
trouble-newer-save-detail = Its format is { $version }. Update the game to open it.
trouble-newer-detail = The file (format { $version }) is left as it is, so changes last only until you quit.
trouble-unwritable-detail = { $cause } It is tried again at the next change and when you quit.
notice = Message
io-denied = Permission is denied.
io-read-only = The disk is read-only.
io-full = The disk is full.
io-busy = Another program holds the file.
io-missing = There is no such file or folder.
io-is-folder = That is a folder, not a file.
io-not-folder = A file is in the way of its folder.
io-not-file = That is a device or a pipe, not a file.
io-other = The system says: { $detail }.

## Starting

start-no-display = There is no display to open a window on. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY.
start-no-connection = The display does not answer. Check that DISPLAY or WAYLAND_DISPLAY names a running desktop.
start-no-library = The system library { $library } is missing. Install it and start again (on Debian and Ubuntu: apt install { $package }).
start-failed = The window could not be opened: { $detail }. Check that a desktop is running and that the libraries listed in the README are installed.
