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
take-back = Take back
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
unranked-saved = Unranked: it was saved to a file.
unranked-way = Unranked: the way was shown.
unranked-odds = Unranked: the odds were shown.
unranked-copied = Unranked: the position was copied.
unranked-one-click = Unranked: won with one click.
your-name = Your name

## Aids

aid-odds = Odds
aid-odds-explained = Show the odds, which unranks the game
aid-odds-question = Show the odds?
aid-odds-yes = Show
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
viewer-play-board = Play this board
viewer-play-board-explained = Play this board from the start, unranked
viewer-play-on = Play on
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
progress-times = Seconds of each win, and their trend
progress-speeds = 3BV/s of each win, and their trend
progress-empty = No ranked games yet
progress-empty-detail = Your win rate, streaks and times appear here as you play.
progress-no-wins = No wins yet
progress-no-wins-detail = Charts of your time and speed appear here with the first.
progress-summary = Ranked games: { $games }, won: { $rate }, best streak: { $streak }, best time: { $best }, average: { $average }
history-title = History
history-all = All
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
settings-first-safe = Is only safe
settings-question-marks = Question marks
settings-click-chords = Clicking a number chords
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
file-save-unranks = Save to a file, which unranks the game…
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
terminal-legend = In this board, * is a mine, X an exploded mine and ! a wrong flag.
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
help-mouse = Mouse
help-keys = Keys
help-open = Open a cell
help-flag = Flag, question mark, nothing
help-chord-action = Chord
help-move = Move the cursor
help-jump = Jump to an edge
help-levels = Beginner, Intermediate, Expert
help-take-back = Take back a restart or a level change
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
        [file] The file is damaged
    }
trouble-newer = { $subject ->
       *[leaderboard] The best times are from a newer version
        [settings] The settings are from a newer version
        [game] A game is from a newer version
        [history] The history is from a newer version
        [file] The file is from a newer version
    }
trouble-unreadable = { $subject ->
       *[leaderboard] The best times can’t be read
        [settings] The settings can’t be read
        [game] A game can’t be resumed
        [history] The history can’t be read
        [file] The file can’t be opened
    }
trouble-unwritable = { $subject ->
       *[leaderboard] The best times could not be saved
        [settings] The settings could not be saved
        [game] The game could not be kept
        [history] The history could not be saved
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
