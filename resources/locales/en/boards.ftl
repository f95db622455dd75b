## Grades

grade-title = How hard is the logic?
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-evil = Evil
logic-easy = easy logic
logic-medium = medium logic
logic-hard = hard logic
logic-evil = evil logic
grade-any-explained = You get whatever comes, from easy to evil.
grade-easy-explained = You only ever need to look at one number.
grade-medium-explained = Sometimes you need to compare two numbers.
grade-hard-explained = At some point you’ll need three numbers, or the mine count.
grade-evil-explained = You’ll need three numbers or the mine count again and again.
grade-keys = No-guess, by logic
grade-none = Couldn’t find a board rated { $grade }
grade-none-detail = There may not be one with this size and this many mines.
grade-choose-any = Allow any logic
terminal-no-grade = Couldn’t find a board rated { $grade }, and there may not be one with this size and this many mines. Type new with another board, or mode no-guess.
hard-title = A hard moment
hard-took = You spent { $seconds } seconds on this one.
hard-reason = You needed three or more numbers here, or the mine count.
hard-summary = { $logic }{ $count ->
        [0] {""}
        [one] , 1 hard moment
       *[other] , { $count } hard moments
    }

## The daily board

daily-title = Daily boards
daily-today = Today’s board
daily-calendar = Calendar
daily-day-solved = solved
daily-board = Daily board, { $date }: { $board }
daily-heading = Daily board, { $date }
daily-first = Start at the marked cell. Solve it first try, without help, to earn a gold star.
daily-first-late = Start at the marked cell. Your time counts, but it’s too late for your streak.
daily-retry = Start at the marked cell. Your time won’t be ranked, but a win still counts for your streak.
daily-practice = Start at the marked cell. This one is just for practice.
daily-new = No guessing needed. Solve it by 3 a.m. to add to your streak.
daily-past = You can still solve it, but it won’t add to your streak.
daily-unfinished = You’ve started this one.
daily-won-in = Daily solved in { $time }
daily-star-earned = That earns a gold star.
daily-streak-grown = { $count ->
        [one] You’ve started a streak. See you tomorrow!
       *[other] Your streak is now { $count } days!
    }
daily-solved = Solved in { $time }.
daily-solved-aided = Solved with help in { $time }.
daily-lost = First try: { $percent }% cleared in { $time }.
daily-solved-later = Solved on a later try.
daily-streak = { $count ->
        [0] No streak yet
       *[other] { $count }-day streak
    }{ $best ->
        [0] {""}
       *[other] {" "}(best: { $best })
    }
daily-solved-days = Solved this month: { $count }
daily-shared = Minesweeper daily { $date }, { $board }
daily-shared-streak = { $count }-day streak
daily-play = Play
daily-practise = Practise
daily-try-again = Try again
daily-copy = Share
daily-copy-explained = Copy your daily result
daily-copied = Result copied
daily-copied-detail = Paste it anywhere. It won’t spoil the board.
daily-earlier = Previous month
daily-later = Next month
daily-not-yet = That board isn’t out yet
daily-not-yet-detail = Come back on the day to play it.
daily-elsewhere = This board is open in another window
daily-elsewhere-detail = Finish it there, or close that window to carry on here.
daily-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
daily-weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
terminal-daily-start = A daily board starts at its marked cell: { $cell }.

## Codes

code-copy = Copy the board’s code
code-copied = Code copied
code-copied-detail = Send it to a friend. They paste it into the game with { $key }.
code-withheld = No code yet
code-withheld-detail = The code gives away the mines, so finish the game first.
paste-board = Paste
paste-refused = Couldn’t paste that
paste-unknown = Copy a screenshot, a challenge, a code, a game ID or a position first, then paste it here.
paste-mistyped = That code has a typo or is cut short. Try copying all of it again.
paste-unusable = The copied text doesn’t make a board: { $detail }.
