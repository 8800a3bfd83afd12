"""The 9 × 9 as a 3 × 3 of 3 × 3s. Open it with: magicviz -m square_of_squares.py"""

from magicviz import Place

TITLE = "A square of squares"
RULES = {
    "block": "Take the blocks in the order of the 3 × 3",
    "cell": "Fill each block like the 3 × 3",
}

L = [[6, 1, 8], [7, 5, 3], [2, 9, 4]]
# The cells of L, in the order of their numbers.
PATH = sorted(((i, j) for i in range(3) for j in range(3)), key=lambda at: L[at[0]][at[1]])


def build(order):
    if order != 9:
        raise ValueError("This method builds only order 9.")
    for block_i, block_j in PATH:
        for i, j in PATH:
            number = 9 * (L[block_i][block_j] - 1) + L[i][j]
            cell = 3 * block_i + i, 3 * block_j + j  # row and column, from 0
            yield Place(number, cell, "block" if L[i][j] == 1 else "cell")
