tic-tac-toe-title = Tic-tac-toe
tic-tac-toe-about = Three in a row, across, down or diagonally
tic-tac-toe-rules = Two players take turns to mark a free cell of a 3 × 3 board. X opens. The first to fill a row, a column or a diagonal wins; a full board with no line is a draw.
tic-tac-toe-moves = Type a cell as column and row, such as b2, or as 1 to 9 by rows from the top left.
tic-tac-toe-preset-computer = You against the computer
tic-tac-toe-preset-two-players = Two people at one screen
tic-tac-toe-title-computer = one player
tic-tac-toe-title-two-players = two players
tic-tac-toe-flag-board = The position: nine of X, O and a dot, by rows
tic-tac-toe-unit-result = points (win 1, loss -1)
tic-tac-toe-opening = { $you ->
        [yes] You open
       *[no] { $name } opens
    } with X. Three in a row wins.
tic-tac-toe-ask = { $you ->
        [yes] Where do you put your
       *[no] { $name }, where do you put your
    } { $sign }? (b2, or 1 to 9)
tic-tac-toe-marked = { $you ->
        [yes] You put
       *[no] { $name } puts
    } { $sign } on { $cell }.
tic-tac-toe-worth = { $value ->
        [1] a sure win
        [0] a draw
       *[other] a loss against best play
    }
tic-tac-toe-cost = { $steps ->
        [1] 1 point
       *[other] 2 points
    }
tic-tac-toe-completes = completes a line
tic-tac-toe-leaves-open = lets the opponent win on { $cell }
tic-tac-toe-forks = makes two threats at once
tic-tac-toe-value = { $sign } is to move, and with best play { $value ->
        [1] wins
        [0] draws
       *[other] loses
    }.
tic-tac-toe-counts = From here there are { $positions } positions and { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
tic-tac-toe-finished = The game is over: { $winner ->
        [X] X has won
        [O] O has won
       *[other] it is a draw
    }.
tic-tac-toe-error-no-such-cell = That is no cell. Type a1 to c3, or 1 to 9.
tic-tac-toe-error-taken = { $cell } is taken. Choose a free cell.
tic-tac-toe-error-board-shape = A board is nine of X, O and a dot, by rows, such as X...O....
tic-tac-toe-error-unreachable = No game leads to this board: X opens, the players alternate, and play stops at the first line.
