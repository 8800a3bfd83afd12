int up = 0, down = n * n + 1;  @
for ($outer_c) {  @
    for ($inner_c) {  @
        up++; down--;  @count
        if (shaded($where))  @forward
            a[r][c] = up;  @forward
        else  @backward
            a[r][c] = down;  @backward
    }  @
}  @
