## Hints

# The terminal has a word of its own in the place of these two.
-framed = framed
-starred = starred
sentences = { $first } { $second }
sums = { $first }, { $second }
technique-one-number = One number
technique-two-numbers = Two numbers
technique-pattern = The { $digits } pattern
technique-mine-count = The mine count
technique-cases = What if?
topic-hidden = A hidden { $digits }
topic-if-mine = What if X were a mine?
topic-if-safe = What if X were safe?
topic-if-chord = What if the chord were safe?
topic-wrong-flag = One flag is wrong
topic-no-proof = No cell is sure to be safe
topic-unsure = Too complex to tell
look-one-number = { $count ->
        [one] Look at the { -framed } number. How many of its mines have you found, and how many are left?
       *[other] Take the { -framed } numbers one at a time. Start with one that has all its mines, or just enough room for them.
    }
look-together = Look at the { -framed } numbers and the covered cells they share.
look-hidden = Look at the { -framed } numbers. Subtract the mines they already have, and you get { $digits }.
look-mine-count = { $count ->
        [0] How many mines are left on the board?
        [one] How many mines are left on the board? And how many of those does the { -framed } number need?
       *[other] How many mines are left on the board? And how many of those do the { -framed } numbers need?
    }
look-cases = Look at the { -framed } numbers. Pick one of their cells, pretend you know what it is, and see what happens.
look-wrong-flag = { $count ->
        [0] Count the mines that are left. One of your flags doesn’t add up.
        [one] Look at the { -framed } number. One of the flags around it can’t be right.
       *[other] Look at the { -framed } numbers. One of your flags doesn’t fit them.
    }
needs = { $count ->
        [one] 1 mine
       *[other] { $count } mines
    }
needs-more = { $count ->
        [one] 1 more mine
       *[other] { $count } more mines
    }
why-needs = { $has ->
        [0] This { $a } needs { $count ->
            [one] 1 mine.
           *[other] { $count } mines.
        }
        [one] This { $a } already has 1 mine, so it needs { $count } more.
       *[other] This { $a } already has { $has } mines, so it needs { $count } more.
    }
why-subtract = Subtract the mines each number already has, to see how many it still needs: { $sums }.
why-full = { $count ->
        [0] This { $a } has no mines next to it.
        [one] This { $a } already has its mine.
       *[other] This { $a } already has all { $count } of its mines.
    }
why-mines-then-safe = The { $a } has only one way to fit its { $count ->
        [one] mine
       *[other] mines
    }, and that gives the { $b } all it needs.
why-all-mines-then-safe = The other { -framed } numbers leave no choice about their mines, and those give the { $b } all it needs.
why-tight = { $count ->
        [one] There’s only one cell it can be in.
       *[other] There are only { $count } cells they can be in.
    }
why-tight-other = { $count ->
        [one] There’s only one cell left for it.
       *[other] There are only { $count } cells left for them.
    }
why-all-tight = Each { -framed } number has just enough covered cells left for its mines.
why-inside = The { $a } needs { $needs } in the shaded cells. The { $b } touches them all, and needs only { $many } too.
why-surplus = The { $b } needs { $other }. The { $a } allows only { $few } in the shaded cells, which leaves { $rest }.
why-one-two-one = The { $b } needs 2 mines, but its neighbours allow only 1 each. So the mines are opposite the { $a } and the { $c }.
why-one-two-two-one = The middle numbers need 2 mines each, but the { $a } and { $d } allow only 1. So the mines are opposite the { $b } and { $c }.
why-none-left = Every mine on the board has been found.
why-no-room = { $left ->
        [one] There’s one mine left, and only one cell for it.
       *[other] There are { $left } mines left, and only { $left } cells for them.
    }
why-all-taken = { $left ->
        [one] There’s only one mine left, and it’s in the shaded cells.
        [2] There are only 2 mines left, and the { -framed } numbers need both in the shaded cells.
       *[other] There are only { $left } mines left, and the { -framed } numbers need them all in the shaded cells.
    }
why-few-taken = There are { $left } mines left, and the shaded cells hold only { $taken } of them.
why-at-least = { $left ->
        [one] There’s only one mine left, and the { -framed } numbers need it in the shaded cells.
       *[other] However you fill the shaded cells, the { -framed } numbers use up the last { $left } mines.
    }
why-suppose-mine = Let’s pretend X is a mine and see what happens.
why-suppose-safe = Let’s pretend X is safe and see what happens.
why-not-mine = A mine at X doesn’t fit the numbers.
why-not-safe = The numbers don’t work if X is safe.
why-suppose-chord = The chord opens every cell marked X. Let’s pretend they’re all safe and see what happens.
why-not-chord = So at least one shaded cell had to be a mine, and one of the flags was wrong.
why-wrong-flags = { $count ->
        [one] The chord trusted the crossed flag, but that cell was safe.
       *[other] The chord trusted the crossed flags, but those cells were safe.
    }
why-overview = Here’s the whole picture, which takes { $count } steps. The { -framed } numbers explain every flag and tick.
why-guess = You’ll have to guess. The { -starred } cell is your best bet. Its chance of a mine is { $percent }%.
why-undecided = The coach couldn’t find a safe cell here, but there may be one.
why-cleared = Every covered cell is a mine.
so-all-safe = { $count ->
        [one] So its covered cell is safe.
       *[other] So its covered cells are safe.
    }
so-others-safe = { $count ->
        [one] So its other cell is safe.
       *[other] So its other cells are safe.
    }
so-met = { $count ->
        [one] So its other cell is safe.
       *[other] So its other cells are safe.
    }
so-others-mines = { $count ->
        [one] So the other cell by the { $a } is a mine.
       *[other] So the other cells by the { $a } are mines.
    }
so-all-mines = { $count ->
        [one] So that’s a mine.
        [2] So both are mines.
       *[other] So they’re all mines.
    }
so-pattern-safe = { $count ->
        [one] The other cell is safe.
       *[other] The rest are safe.
    }
so-rest-safe = { $count ->
        [one] So the only other cell is safe.
       *[other] So all the other cells are safe.
    }
so-rest-mines = { $count ->
        [one] So the only other cell is a mine.
       *[other] So all the other cells are mines.
    }
so-safe = So X is safe.
so-mine = So X is a mine.
so-wrong-flag = So there’s no mine under the crossed flag.
if-full = { $count ->
        [one] Then this { $a } would already have its mine.
       *[other] Then this { $a } would already have all { $count } of its mines.
    }
if-tight = Then this { $a } would need { $needs }, with only { $count ->
        [one] 1 cell left.
       *[other] { $count } cells left.
    }
if-inside = Then the { $a } would need { $needs } in the shaded cells, which all touch the { $b }.
if-surplus = Then the { $b } would need { $other }, but the { $a } allows only { $few } in the shaded cells.
then-others-safe = { $count ->
        [one] Its other cell would be safe.
       *[other] Its other cells would be safe.
    }
then-met = { $count ->
        [one] The other cell by the { $a } would be safe.
       *[other] The other cells by the { $a } would be safe.
    }
then-others-mines = { $count ->
        [one] The other cell by the { $a } would be a mine.
       *[other] The other cells by the { $a } would be mines.
    }
then-all-mines = { $count ->
        [one] That would be a mine.
        [2] Both would be mines.
       *[other] They would all be mines.
    }
clash-too-many = But then this { $a } would touch { $count } { $count ->
        [one] mine
       *[other] mines
    }, which is too many.
clash-too-few = But then this { $a } would need { $needs }, with { $room ->
        [0] no cell
        [one] only 1 cell
       *[other] only { $room } cells
    } left.
clash-overflow = But then the { $b } would need { $least } { $least ->
        [one] mine
       *[other] mines
    } in the shaded cells, where the { $a } would allow only { $few }.
clash-over-count = But that would take more mines than are left on the board.
clash-no-way = Then there’d be no way to fill the shaded cells that fits all the { -framed } numbers.
clash-no-way-counted = Then there’d be no way to place the last mines that fits all the { -framed } numbers.
legend-numbers = { -framed }
legend-shaded = shaded
legend-safe = safe
legend-mines = mines
legend-would-be-safe = would be safe
legend-would-be-mines = would be mines
legend-crossed = crossed
legend-guess = marked
hint-working = Thinking…
hint-why = Why?
hint-next = Next
hint-previous = One step back
hint-close = Close the hint
hint-open = { $count ->
        [one] Open it
       *[other] Open them
    }
hint-unflag = Remove it
hint-show-why = Show me why

## Review

fault-mine = That mine left clues
fault-chord = A flag was in the wrong place
fault-flag = { $count ->
        [one] There was no mine under the flag at { $cell }.
       *[other] { $count } flags were wrong, including the one at { $cell }.
    }
fault-needless = You didn’t have to guess
fault-risky = There was a safer guess
fault-luck = Just bad luck
fault-safe-cells = { $count ->
        [one] The numbers show the ticked cell was safe.
       *[other] The numbers show the { $count } ticked cells were safe.
    }
judged-risk = That cell’s chance of a mine was { $percent }%.
judged-risk-chord = That chord’s chance of hitting a mine was { $percent }%.
judged-proven = The next cell you opened was sure to be safe.
judged-blunder = The numbers gave this one away, and you can learn to spot it.
judged-chord = The numbers showed that this chord would hit a mine.
judged-unknown = The position was too complex to tell whether that was a guess.
judged-needless = Other cells were sure to be safe.
judged-forced = You had to guess, and nothing was clearly safer.
judged-safer = You had to guess, but the { -starred } cell was only { $percent }%.
judged-safer-chord = You had to guess, but the { -starred } cell on its own was only { $percent }%.
judged-wait = You paused for { $seconds } seconds here.
verdict-hesitation = A long think
verdict-forced = A forced guess
verdict-needless = An avoidable guess
verdict-blunder = A mine that left clues
verdict-unknown = Too complex to judge
review-game = Review
review-working = Looking over the game…
review-previous = Previous key moment
review-next = Next key moment
review-begin = Key moments
review-sound = Accuracy { $percent }: { $sound } of { $judged } moves were sound.
review-luck = You survived { $survived } of { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    }, where average luck gives { $expected }.
review-no-luck = Luck played no part.
review-empty-detail = There’s nothing to review, since the game ended at the first click.
review-legend = Key moments are marked on the timeline. A cross is a mine that left clues, a triangle an avoidable guess, a dot a forced guess, a star a hard moment, and a bar a long think.

## My mistakes

unrelated-title = True, but not the spot
unrelated-safe = That cell is safe, but your guess was somewhere else. Look at the { -framed } part and find a safe cell there.
unrelated-mine = That’s a mine, but not the one you hit. Look at the { -framed } part and flag a mine there.
