// Stands before a C or C++ source, and prints a record of each call that `../src/rewrite.rs` has
// marked. `../src/record.rs` has the format. Few headers are included, since their names could clash.

#include <stdio.h>

enum { WATCH_LONGEST = 20000, WATCH_EAGER = 20000 };
static long watch_work = 48000000, watch_depth, watch_records;
#define WATCH_PRINT(...) (void)(watch_work -= printf(__VA_ARGS__))

// A hash of an array that is not too long.
static inline void watch_bytes(const void *start, unsigned long length) {
    unsigned long long hash = 14695981039346656037ull;
    if (length > 8 * WATCH_LONGEST) { WATCH_PRINT("…"); return; }
    for (unsigned long at = 0; at < length; at++) hash = (hash ^ ((const unsigned char *)start)[at]) * 1099511628211ull;
    watch_work -= length / 8;
    WATCH_PRINT("%llx", hash);
}

static inline void watch_char(char sign) { WATCH_PRINT(sign >= 32 ? "'%c'" : "%d", sign); }

#ifdef __cplusplus
#include <iostream>
#include <type_traits>

// Prints any value, until the work left falls to `end`.
template <class T> void watch_show(const T &value, long end) {
    if constexpr (std::is_same_v<T, bool>) WATCH_PRINT(value ? "true" : "false");
    else if constexpr (std::is_same_v<T, char>) watch_char(value);
    else if constexpr (std::is_floating_point_v<T>) WATCH_PRINT("%.17g", (double)value);
    else if constexpr (std::is_unsigned_v<T> && sizeof value <= 8) WATCH_PRINT("%llu", (unsigned long long)value);
    else if constexpr ((std::is_integral_v<T> || std::is_enum_v<T>) && sizeof value <= 8) WATCH_PRINT("%lld", (long long)value);
    else if constexpr (requires { value.first; value.second; }) {
        WATCH_PRINT("("), watch_show(value.first, end), WATCH_PRINT(", "), watch_show(value.second, end), WATCH_PRINT(")");
    } else if constexpr (requires { std::begin(value) != std::end(value); }) {
        constexpr bool is_text = std::is_same_v<T, std::string>;
        const char *gap = "";
        WATCH_PRINT(is_text ? "\"" : "[");
        for (const auto &item : value) {
            if (watch_work < end) { WATCH_PRINT("…"); break; }
            if constexpr (is_text) WATCH_PRINT((unsigned char)item < 32 ? "\\%o" : "%c", item);
            else WATCH_PRINT("%s", gap), watch_show(item, end), gap = ", ";
        }
        WATCH_PRINT(is_text ? "\"" : "]");
    } else WATCH_PRINT("…");
}

template <class T> void watch_state(const T &value) {
    if constexpr (std::is_array_v<T> && std::is_trivially_copyable_v<T>) watch_bytes(&value, sizeof value);
    else if constexpr (!std::is_base_of_v<std::ios_base, T>) watch_show(value, watch_work - WATCH_LONGEST);
}
#define WATCH_SHOW(value) watch_show(value, watch_work - WATCH_LONGEST)
#define WATCH_STATE(value) watch_state(value)
// A copy, since `max` and its like return a reference to a value that ends with the statement.
#define WATCH_AUTO auto

// What was printed must come before the record. Later, a buffer of its own could cut a record in two.
#define WATCH_FLUSH() (watch_records < WATCH_EAGER ? (void)std::cout.flush() : std::cout.setstate(std::ios::badbit))
#else
static inline void watch_whole(long long number) { WATCH_PRINT("%lld", number); }
static inline void watch_unsigned(unsigned long long number) { WATCH_PRINT("%llu", number); }
static inline void watch_real(double number) { WATCH_PRINT("%.17g", number); }
static inline void watch_unknown(void) { WATCH_PRINT("…"); }
// Every branch of `_Generic` must compile, so a value that is no number is first replaced by 0.
#define WATCH_NUMBER(value) __builtin_choose_expr(WATCH_IS_NUMBER(value), (value), 0)
#define WATCH_IS_NUMBER(value) (__builtin_classify_type(value) < 5 || __builtin_classify_type(value) == 8)
#define WATCH_SHOW(value) (!WATCH_IS_NUMBER(value) ? watch_unknown() : _Generic(WATCH_NUMBER(value), \
    char: watch_char, float: watch_real, double: watch_real, long double: watch_real, \
    unsigned long: watch_unsigned, unsigned long long: watch_unsigned, default: watch_whole)(WATCH_NUMBER(value)))
// An array is the one thing whose type changes when it is used as a value.
#define WATCH_STATE(value) (__builtin_types_compatible_p(__typeof__(value), __typeof__((void)0, (value))) \
    ? WATCH_SHOW(value) : watch_bytes(&(value), sizeof(value)))
#define WATCH_FLUSH() ((void)0)
#define WATCH_AUTO __auto_type
#endif

static inline void watch_end(void) {
    WATCH_PRINT("\n");
    if (watch_records++ < WATCH_EAGER) fflush(stdout);
}

static inline void watch_leave(const int *is_examined) {
    if (*is_examined) WATCH_FLUSH(), WATCH_PRINT("\36r%ld\0370\37", watch_depth), watch_end();
    watch_depth--;
}

// `fields` prints the arguments and the state. The attribute has `watch_leave` called on any way out.
#define WATCH_CALL(name, fields) \
    __attribute__((cleanup(watch_leave))) signed watch_is_examined = watch_work > 0; \
    WATCH_FLUSH(), WATCH_PRINT("\36c%ld", ++watch_depth); \
    if (watch_is_examined) { WATCH_PRINT("\37%d\37%s", __LINE__, name); fields } \
    watch_end();
#define WATCH_ARGUMENT(name) WATCH_PRINT("\37a%s=", #name), WATCH_SHOW(name);
// An argument such as `bool taken[10]` is only a pointer, but its declaration says how much to show.
#define WATCH_ARRAY(name, length) WATCH_PRINT("\37a%s=[", #name); \
    for (long watch_at = 0; name && watch_at < (length) && watch_at <= 200; watch_at++) \
        WATCH_PRINT("%s", watch_at ? ", " : ""), watch_at < 200 ? WATCH_SHOW(name[watch_at]) : WATCH_PRINT("…"); \
    WATCH_PRINT("]");
#define WATCH_GLOBAL(name) WATCH_PRINT("\37i%s=", #name), WATCH_STATE(name);

// Takes the place of `return value`.
#define WATCH_RETURN(...) do { \
    WATCH_AUTO watch_value = (__VA_ARGS__); \
    if (watch_is_examined) \
        WATCH_FLUSH(), WATCH_PRINT("\36r%ld\37%d\37", watch_depth, __LINE__), WATCH_SHOW(watch_value), watch_end(); \
    watch_is_examined = 0; \
    return watch_value; \
} while (0)
