// $title
// Save as Magic.java, and run with: java Magic.java $example
public class Magic {$helpers
    static int[][] build(int n) {
        int[][] a = new int[n][n]; // 0 is an empty cell
$body
        return a;
    }

    public static void main(String[] args) {
        int n = args.length == 1 && args[0].matches("[0-9]{1,4}") ? Integer.parseInt(args[0]) : 0;
        if (n < 1 || $misfit) {
            System.err.println("Give the order: $orders.");
            System.exit(2);
        }
        String format = "%" + (String.valueOf(n * n).length() + 1) + "d";
        for (int[] row : build(n)) {
            StringBuilder line = new StringBuilder();
            for (int number : row) {
                line.append(String.format(format, number));
            }
            System.out.println(line);
        }
    }
}
