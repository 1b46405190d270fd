import com.google.googlejavaformat.java.Main;

/** Checks the format of every Java file in the project, or with "apply" rewrites them. */
void main(String[] args) throws IOException {
  var arguments = new ArrayList<>(List.of("--skip-reflowing-long-strings"));
  if (args[0].equals("apply")) {
    arguments.add("--replace");
  } else {
    arguments.addAll(List.of("--dry-run", "--set-exit-if-changed"));
    IO.println("Files named below need formatting: mvn process-sources -Dformat=apply");
  }
  for (var root : List.of("app", "views", "src/test", "scripts")) {
    try (var tree = Files.walk(Path.of(root))) {
      tree.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
  }
  Main.main(arguments.toArray(String[]::new));
}
