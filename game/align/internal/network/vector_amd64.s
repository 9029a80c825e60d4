#include "go_asm.h"
#include "textflag.h"

// The loops of plain.go in AVX2. A row is a pair of registers, or 64 bytes.

#define LOAD(at, base, low, high) VMOVUPS at(base), low; VMOVUPS at+32(base), high
#define STORE(low, high, at, base) VMOVUPS low, at(base); VMOVUPS high, at+32(base)
#define ZERO(low, high) VXORPS low, low, low; VXORPS high, high, high

// ADD_TERM adds the term in Y8 and Y9, times a number in memory, to a row.
#define ADD_TERM(number, low, high) \
	VBROADCASTSS number, Y10; \
	VMULPS       Y8, Y10, Y11; \
	VMULPS       Y9, Y10, Y10; \
	VADDPS       Y11, low, low; \
	VADDPS       Y10, high, high

// func multiplyVector(out []Row, factors *Row, outStride, termStride int, terms []Row)
TEXT ·multiplyVector(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), CX
	MOVQ factors+24(FP), SI
	MOVQ outStride+32(FP), R8
	MOVQ termStride+40(FP), R9
	LEAQ (R8)(R8*2), R10

	// Four rows at a time keep the adders busy.
fourRows:
	CMPQ CX, $4
	JLT  oneRow
	LOAD(0, DI, Y0, Y1)
	LOAD(64, DI, Y2, Y3)
	LOAD(128, DI, Y4, Y5)
	LOAD(192, DI, Y6, Y7)
	MOVQ SI, AX
	MOVQ terms_base+48(FP), BX
	MOVQ terms_len+56(FP), DX

termOfFour:
	LOAD(0, BX, Y8, Y9)
	ADD_TERM((AX), Y0, Y1)
	ADD_TERM((AX)(R8*1), Y2, Y3)
	ADD_TERM((AX)(R8*2), Y4, Y5)
	ADD_TERM((AX)(R10*1), Y6, Y7)
	ADDQ R9, AX
	ADDQ $64, BX
	DECQ DX
	JNZ  termOfFour
	STORE(Y0, Y1, 0, DI)
	STORE(Y2, Y3, 64, DI)
	STORE(Y4, Y5, 128, DI)
	STORE(Y6, Y7, 192, DI)
	ADDQ $256, DI
	LEAQ (SI)(R8*4), SI
	SUBQ $4, CX
	JMP  fourRows

oneRow:
	DECQ CX
	JLT  done
	LOAD(0, DI, Y0, Y1)
	MOVQ SI, AX
	MOVQ terms_base+48(FP), BX
	MOVQ terms_len+56(FP), DX

termOfOne:
	LOAD(0, BX, Y8, Y9)
	ADD_TERM((AX), Y0, Y1)
	ADDQ R9, AX
	ADDQ $64, BX
	DECQ DX
	JNZ  termOfOne
	STORE(Y0, Y1, 0, DI)
	ADDQ $64, DI
	ADDQ R8, SI
	JMP  oneRow

done:
	VZEROUPPER
	RET

// RECTIFY takes half a row at DI. Y14 is zero.
#define RECTIFY(at, highest, total) \
	VMAXPS  at(DI), Y14, Y4; \
	VMOVUPS Y4, at(DI); \
	VMAXPS  Y4, highest, highest; \
	VADDPS  Y4, total, total

// func rectifyVector(rows []Row, highest, total *Row)
TEXT ·rectifyVector(SB), NOSPLIT, $0-40
	MOVQ   rows_base+0(FP), DI
	MOVQ   rows_len+8(FP), CX
	VXORPS Y14, Y14, Y14
	ZERO(Y0, Y1)
	ZERO(Y2, Y3)

row:
	DECQ CX
	JLT  done
	RECTIFY(0, Y0, Y2)
	RECTIFY(32, Y1, Y3)
	ADDQ $64, DI
	JMP  row

done:
	MOVQ highest+24(FP), AX
	STORE(Y0, Y1, 0, AX)
	MOVQ total+32(FP), AX
	STORE(Y2, Y3, 0, AX)
	VZEROUPPER
	RET

#define EQUAL $0
#define LESS $1

// RECTIFY_BACK takes half a row at SI, and its slopes at DI. Y14 is zero.
#define RECTIFY_BACK(at, highest, highestSlope, totalSlope, sum) \
	VADDPS  at(DI), totalSlope, Y8; \
	VCMPPS  EQUAL, at(SI), highest, Y9; \
	VANDPS  highestSlope, Y9, Y9; \
	VADDPS  Y9, Y8, Y8; \
	VCMPPS  LESS, at(SI), Y14, Y9; \
	VANDPS  Y9, Y8, Y8; \
	VMOVUPS Y8, at(DI); \
	VADDPS  Y8, sum, sum

// func rectifyBackVector(slopes, rows []Row, highest, highestSlope, totalSlope, sum *Row)
TEXT ·rectifyBackVector(SB), NOSPLIT, $0-80
	MOVQ   slopes_base+0(FP), DI
	MOVQ   slopes_len+8(FP), CX
	MOVQ   rows_base+24(FP), SI
	MOVQ   highest+48(FP), AX
	LOAD(0, AX, Y0, Y1)
	MOVQ   highestSlope+56(FP), AX
	LOAD(0, AX, Y2, Y3)
	MOVQ   totalSlope+64(FP), AX
	LOAD(0, AX, Y4, Y5)
	ZERO(Y6, Y7)
	VXORPS Y14, Y14, Y14

row:
	DECQ CX
	JLT  done
	RECTIFY_BACK(0, Y0, Y2, Y4, Y6)
	RECTIFY_BACK(32, Y1, Y3, Y5, Y7)
	ADDQ $64, DI
	ADDQ $64, SI
	JMP  row

done:
	MOVQ sum+72(FP), AX
	STORE(Y6, Y7, 0, AX)
	VZEROUPPER
	RET

// In the rest, BX is a window, DX its count of spots, and R9 the offset of its kind's row in the gates at R8.
#define BEGIN_WINDOW \
	MOVBQZX Window_Count(BX), DX; \
	MOVBQZX Window_Kind(BX), R9; \
	SHLQ    $6, R9

// SUM adds up the rows of the window's spots.
#define SUM(rows, low, high, loop) \
	ZERO(low, high); \
	XORQ    R10, R10; \
loop: \
	MOVBQZX Window_Spots(BX)(R10*1), AX; \
	SHLQ    $6, AX; \
	VADDPS  (rows)(AX*1), low, low; \
	VADDPS  32(rows)(AX*1), high, high; \
	INCQ    R10; \
	CMPQ    R10, DX; \
	JLT     loop

// ADD_TO adds half a row to one in memory.
#define ADD_TO(half, memory) VADDPS memory, half, Y8; VMOVUPS Y8, memory

// TELL adds a row to those of the window's spots.
#define TELL(low, high, rows, loop) \
	XORQ    R10, R10; \
loop: \
	MOVBQZX Window_Spots(BX)(R10*1), AX; \
	SHLQ    $6, AX; \
	ADD_TO(low, (rows)(AX*1)); \
	ADD_TO(high, 32(rows)(AX*1)); \
	INCQ    R10; \
	CMPQ    R10, DX; \
	JLT     loop

// GATE gives half of what a window says, before that is rectified.
#define GATE(at, sum, says) \
	VMULPS (Gates_Factors+at)(R8)(R9*1), sum, says; \
	VADDPS (Gates_Biases+at)(R8)(R9*1), says, says

// func exchangeVector(heard, held *[MaxSpots]Row, windows []Window, gates *Gates)
TEXT ·exchangeVector(SB), NOSPLIT, $0-48
	MOVQ   heard+0(FP), DI
	MOVQ   held+8(FP), SI
	MOVQ   windows_base+16(FP), BX
	MOVQ   windows_len+24(FP), CX
	MOVQ   gates+40(FP), R8
	VXORPS Y14, Y14, Y14

window:
	DECQ   CX
	JLT    done
	BEGIN_WINDOW
	SUM(SI, Y0, Y1, sumHeld)
	GATE(0, Y0, Y0)
	GATE(32, Y1, Y1)
	VMAXPS Y0, Y14, Y0
	VMAXPS Y1, Y14, Y1
	TELL(Y0, Y1, DI, tell)
	ADDQ   $Window__size, BX
	JMP    window

done:
	VZEROUPPER
	RET

// GATE_BACK adds to the gates' slopes at R12, and turns half the slope of what a window says into that of its sum.
#define GATE_BACK(at, sum, slope) \
	GATE(at, sum, Y4); \
	VCMPPS LESS, Y4, Y14, Y4; \
	VANDPS Y4, slope, slope; \
	VMULPS slope, sum, sum; \
	ADD_TO(sum, (Gates_Factors+at)(R12)(R9*1)); \
	ADD_TO(slope, (Gates_Biases+at)(R12)(R9*1)); \
	VMULPS (Gates_Factors+at)(R8)(R9*1), slope, slope

// func exchangeBackVector(heldSlopes, heardSlopes, held *[MaxSpots]Row, windows []Window, gates, gateSlopes *Gates)
TEXT ·exchangeBackVector(SB), NOSPLIT, $0-64
	MOVQ   heldSlopes+0(FP), DI
	MOVQ   heardSlopes+8(FP), R11
	MOVQ   held+16(FP), SI
	MOVQ   windows_base+24(FP), BX
	MOVQ   windows_len+32(FP), CX
	MOVQ   gates+48(FP), R8
	MOVQ   gateSlopes+56(FP), R12
	VXORPS Y14, Y14, Y14

window:
	DECQ CX
	JLT  done
	BEGIN_WINDOW
	SUM(SI, Y0, Y1, sumHeld)
	SUM(R11, Y2, Y3, sumSlopes)
	GATE_BACK(0, Y0, Y2)
	GATE_BACK(32, Y1, Y3)
	TELL(Y2, Y3, DI, tell)
	ADDQ $Window__size, BX
	JMP  window

done:
	VZEROUPPER
	RET
