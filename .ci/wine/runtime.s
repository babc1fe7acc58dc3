# Three symbols that Rust's library expects of Microsoft's C runtime, and that MinGW's lacks.

        .text
# Touches the pages of a large stack frame. MinGW has the same under another name.
        .globl __chkstk
__chkstk:
        jmp ___chkstk_ms

        .data
# Says that floating point is used.
        .globl _fltused
_fltused:
        .quad 0
# The methods of C++'s type_info, which a panic points to and never calls.
        .globl "??_7type_info@@6B@"
"??_7type_info@@6B@":
        .quad 0
