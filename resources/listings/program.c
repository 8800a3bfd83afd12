/* $title
   Build with: cc -o magic magic.c    Run with: ./magic $example */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX $most

static int a[MAX][MAX]; /* 0 is an empty cell */
$helpers
static void build(int n) {
$body
}

int main(int argc, char *argv[]) {
    int n = argc == 2 ? atoi(argv[1]) : 0;
    if (n < 1 || n > MAX || $misfit) {
        fprintf(stderr, "Give the order: $orders, up to %d.\n", MAX);
        return 2;
    }
    build(n);
    int width = snprintf(NULL, 0, "%d", n * n) + 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            printf("%*d", width, a[r][c]);
        }
        printf("\n");
    }
    return 0;
}
