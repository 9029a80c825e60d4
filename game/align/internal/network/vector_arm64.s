#include "go_asm.h"
#include "textflag.h"

// A row is four registers, named by the first. Products are rounded before they are added, as in plain.go, so there is no FMLA.
// The assembler has no names for the vector forms of FMUL, FADD and FMAX.
#define MUL 0x6e20dc00
#define PLUS 0x4e20d400
#define MAX 0x4e20f400
#define OP(op, n, m, to) WORD $(op + (m)*65536 + (n)*32 + (to))

// ROWS combines two rows, and EACH a row with one register.
#define ROWS(op, n, m, to) OP(op, n, m, to); OP(op, n+1, m+1, to+1); OP(op, n+2, m+2, to+2); OP(op, n+3, m+3, to+3)
#define EACH(op, n, m, to) OP(op, n, m, to); OP(op, n+1, m, to+1); OP(op, n+2, m, to+2); OP(op, n+3, m, to+3)

#define ROW0 [V0.S4, V1.S4, V2.S4, V3.S4]
#define ROW4 [V4.S4, V5.S4, V6.S4, V7.S4]
#define ROW8 [V8.S4, V9.S4, V10.S4, V11.S4]

// func multiplyVector(out []Row, in *Row, matrix []Row)
TEXT ·multiplyVector(SB), NOSPLIT, $0-56
	MOVD out_base+0(FP), R0
	MOVD out_len+8(FP), R1
	MOVD in+24(FP), R2
	MOVD matrix_base+32(FP), R3
	MOVD matrix_len+40(FP), R4
	ADD  R4<<6, R3, R4 // the end of the matrix

row:
	VLD1 (R0), ROW0
	MOVD R2, R5
	MOVD R3, R6

term:
	VLD1R.P 4(R5), [V16.S4]
	VLD1.P  64(R6), ROW4
	EACH(MUL, 4, 16, 4)
	ROWS(PLUS, 0, 4, 0)
	CMP     R4, R6
	BNE     term

	VST1.P ROW0, 64(R0)
	ADD    $64, R2
	SUBS   $1, R1
	BNE    row
	RET

// func rectifyVector(rows []Row, highest, total *Row)
TEXT ·rectifyVector(SB), NOSPLIT, $0-40
	MOVD rows_base+0(FP), R0
	MOVD rows_len+8(FP), R1
	MOVD highest+24(FP), R2
	MOVD total+32(FP), R3
	VLD1 (R2), ROW4
	VLD1 (R3), ROW8
	VEOR V16.B16, V16.B16, V16.B16

row:
	VLD1   (R0), ROW0
	EACH(MAX, 0, 16, 0)
	ROWS(MAX, 4, 0, 4)
	ROWS(PLUS, 8, 0, 8)
	VST1.P ROW0, 64(R0)
	SUBS   $1, R1
	BNE    row

	VST1 ROW4, (R2)
	VST1 ROW8, (R3)
	RET

// func exchangeVector(heard, held *[MaxSpots]Row, windows []Window, gates *Gates)
TEXT ·exchangeVector(SB), NOSPLIT, $0-48
	MOVD heard+0(FP), R0
	MOVD held+8(FP), R1
	MOVD windows_base+16(FP), R2
	MOVD windows_len+24(FP), R3
	MOVD gates+40(FP), R4
	ADD  $Gates_Biases, R4, R5
	ADD  $Gates_Factors, R4
	VEOR V16.B16, V16.B16, V16.B16

window:
	MOVBU Window_Count(R2), R6
	ADD   R2, R6 // the end of its spots, with which it begins
	VMOV  V16.B16, V0.B16
	VMOV  V16.B16, V1.B16
	VMOV  V16.B16, V2.B16
	VMOV  V16.B16, V3.B16
	MOVD  R2, R7

sum:
	MOVBU.P 1(R7), R8
	ADD     R8<<6, R1, R8
	VLD1    (R8), ROW4
	ROWS(PLUS, 0, 4, 0)
	CMP     R6, R7
	BNE     sum

	MOVBU Window_Kind(R2), R8
	ADD   R8<<6, R4, R9
	VLD1  (R9), ROW4
	ADD   R8<<6, R5, R9
	VLD1  (R9), ROW8
	ROWS(MUL, 0, 4, 0)
	ROWS(PLUS, 0, 8, 0)
	EACH(MAX, 0, 16, 0)
	MOVD  R2, R7

tell:
	MOVBU.P 1(R7), R8
	ADD     R8<<6, R0, R8
	VLD1    (R8), ROW4
	ROWS(PLUS, 4, 0, 4)
	VST1    ROW4, (R8)
	CMP     R6, R7
	BNE     tell

	ADD  $Window__size, R2
	SUBS $1, R3
	BNE  window
	RET
