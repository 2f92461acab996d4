// Follows a Java source, and prints a record of each call that `../src/rewrite.rs` has marked.
// `../src/record.rs` has the format. No import can stand here, and the source may hide any short name.
final class WatchedCall {
    private static final int LONGEST = 20_000, EAGER = 20_000;
    private static final StringBuilder waiting = new StringBuilder();
    private static final java.io.PrintStream output = System.out;
    private static final java.util.Set<java.io.Writer> writers = new java.util.HashSet<>();
    private static long work = 48_000_000, records, depth;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> { output.print(waiting); output.flush(); }));
    }

    private final long ownDepth = ++depth;
    private final boolean isExamined = work > 0;
    private final java.util.Map<String, Object> variables = new java.util.LinkedHashMap<>();
    private String result = "0\037";
    boolean isThrown;

    // `owner` is `this`, or for a static method its class. `read` has the names that the method reads,
    // between spaces. `arguments` has each name before its value.
    WatchedCall(int line, String name, Object owner, String read, Object... arguments) {
        if (!isExamined) {
            write("c" + ownDepth);
            return;
        }
        for (int at = 0; at < arguments.length; at += 2) {
            variables.put((isCollection(arguments[at + 1]) ? "A" : "a") + arguments[at], arguments[at + 1]);
        }
        for (Class<?> type = owner instanceof Class ? (Class<?>) owner : owner.getClass(); type != null; type = type.getEnclosingClass()) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                try {
                    if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !type.isInstance(owner)) continue;
                    field.setAccessible(true);
                    Object value = field.get(owner);
                    boolean isPlain = field.getType().isPrimitive() || value instanceof CharSequence;
                    if (isCollection(value)) variables.put("G" + field.getName(), value);
                    else if (value instanceof java.io.Writer) writers.add((java.io.Writer) value);
                    else if (isPlain && read.contains(" " + field.getName() + " ")) variables.put("i" + field.getName(), value);
                } catch (ReflectiveOperationException unreadable) {
                    variables.put("i" + field.getName(), this);
                }
            }
        }
        write("c" + ownDepth + "\037" + line + "\037" + name + fields("aAGi"));
    }

    <T> T returns(int line, T value) {
        if (isExamined) result = line + "\037" + shown(value, LONGEST);
        return value;
    }

    void leave() {
        depth = ownDepth - 1;
        if (isExamined && !isThrown) write("r" + ownDepth + "\037" + result + fields("AG"));
    }

    private String fields(String signs) {
        StringBuilder text = new StringBuilder();
        variables.forEach((name, value) -> {
            if (signs.indexOf(name.charAt(0)) >= 0) text.append("\037" + name + "=" + shown(value, LONGEST));
        });
        return text.toString();
    }

    private static boolean isCollection(Object value) {
        return value instanceof java.util.Collection || value instanceof java.util.Map || value != null && value.getClass().isArray();
    }

    // Equal sets and maps are spelled alike. No method of the source is called, since that may be watched.
    private static String shown(Object value, int room) {
        if (value instanceof CharSequence || value instanceof Character) {
            String quote = value instanceof Character ? "'" : "\"";
            CharSequence text = value instanceof Character ? value.toString() : (CharSequence) value;
            return text.length() > room ? "…" : quote + text.toString().replace("\n", "\\n").replace("\0", "\\0") + quote;
        }
        if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return shown(entry.getKey(), room) + ": " + shown(entry.getValue(), room);
        }
        if (!isCollection(value)) {
            boolean isPlain = value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum;
            return isPlain ? String.valueOf(value) : value.getClass().getSimpleName() + "…";
        }
        if (value instanceof java.util.Map) value = ((java.util.Map<?, ?>) value).entrySet();
        Object array = value instanceof java.util.Collection ? ((java.util.Collection<?>) value).toArray() : value;
        java.util.List<String> items = new java.util.ArrayList<>();
        for (int at = 0; at < java.lang.reflect.Array.getLength(array) && room >= 0; at++) {
            items.add(shown(java.lang.reflect.Array.get(array, at), room - 100));
            room -= items.get(at).length() + 2;
        }
        if (value instanceof java.util.Set) items.sort(java.util.Comparator.comparing(String::length).thenComparing(String::compareTo));
        return "[" + String.join(", ", items) + (room < 0 ? "…]" : "]");
    }

    private static void write(String record) {
        try {
            // What was printed must come before the record.
            if (records < EAGER) for (java.io.Writer writer : writers) writer.flush();
        } catch (java.io.IOException closed) {
            writers.clear();
        }
        work -= record.length();
        waiting.append("\036" + record + "\n");
        if (records++ < EAGER || waiting.length() > 8000) {
            output.print(waiting);
            output.flush();
            waiting.setLength(0);
        }
    }
}
