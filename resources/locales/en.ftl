app-name = Minesweeper

## Boards

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = Custom
board = { $width } × { $height }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
category = { $level }: { $board }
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
status-ready = Ready
status-ready-detail = Open any cell. The first one is always safe.
status-how-to-play = Click a cell to open it. A number counts the mines around it. Right-click to flag a mine. Open every safe cell to win.
status-set-aside = Your last game is set aside, in case that was a slip.
status-unranked = { $status } (unranked)
status-playing = Playing
status-paused = Paused
status-paused-detail = Click the board or press P to go on.
status-won = You won
status-won-best = New best time!
status-won-rank = You won: place { $rank }
status-won-slower = Not among the ten best. The record is { $best }.
status-lost = You lost
cleared = { $opened } of { $safe } safe cells opened.
unranked-known-layout = Unranked: the layout is known.
unranked-one-click = Unranked: won with one click.
your-name = Your name

## The result

result-board = Board
result-time = Time
result-opened = Safe cells opened
result-of = { $part } of { $whole }
result-moves = Moves that opened cells
result-flags = Flags
result-best = Best time
result-no-best = None yet

## The custom form

custom-width = Width
custom-height = Height
custom-mines = Mines
custom-density = Density { $percent }%
custom-density-guide = Beginner has 12.3%, Intermediate 15.6% and Expert 20.6%.
custom-ranking = Ranking sites’ Beginner: 8 × 8, 10 mines
custom-play = Play
invalid-width = The width must be a number from 1 to { $most }.
invalid-height = The height must be a number from 1 to { $most }.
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

## Help

help-rules = Open every cell that has no mine. A number tells how many of the eight cells around it hold one. Flag the mines that you work out.
help-chord = Once a number has as many flags around it as it says, a chord opens all its other neighbours.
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
mouse-left = Click
mouse-right = Right-click
mouse-chord = Click a number, both buttons, the middle button or Shift+click
mouse-wheel = Wheel or Shift+wheel
key-arrows = Arrows
key-space = Space

## Stored files

trouble = { $title }: { $path }. { $detail }
trouble-damaged = { $subject ->
       *[leaderboard] The best times file was damaged
        [settings] The settings file was damaged
    }
trouble-newer = { $subject ->
       *[leaderboard] The best times are from a newer version
        [settings] The settings are from a newer version
    }
trouble-unreadable = { $subject ->
       *[leaderboard] The best times can’t be read
        [settings] The settings can’t be read
    }
trouble-unwritable = { $subject ->
       *[leaderboard] The best times could not be saved
        [settings] The settings could not be saved
    }
trouble-damaged-detail = Only what could be read is used ({ $detail }).
trouble-mended-detail = What could be read is carried over. The old file is kept as { $name }.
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
io-other = The system says: { $detail }.

## Starting

start-no-display = There is no display to open a window on. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY.
start-no-connection = The display does not answer. Check that DISPLAY or WAYLAND_DISPLAY names a running desktop.
start-no-library = The system library { $library } is missing. Install it and start again (on Debian and Ubuntu: apt install { $package }).
start-failed = The window could not be opened: { $detail }. Check that a desktop is running and that the libraries listed in the README are installed.
