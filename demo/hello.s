# The program that the demo signs: it prints one line. build.sh makes hello.exe from it.
        .intel_syntax noprefix
        .text
        .globl  start
start:
        sub     rsp, 40                 # shadow space, and a 16-byte aligned stack
        lea     rcx, [rip + greeting]
        call    [rip + __imp_puts]
        xor     ecx, ecx
        call    [rip + __imp_exit]

        .section .rdata, "dr"
greeting:
        .asciz  "Hello from signstep"
