#include "go_asm.h"
#include "textflag.h"

// Each 16-bit lane of a register is a column, with the floor in its lowest bit.
// The steps and their names are those of layout.remove, block.hash and estimator.measure.

// The number of set bits in each value of four bits.
DATA bitCounts<>+0(SB)/8, $0x0302020102010100
DATA bitCounts<>+8(SB)/8, $0x0403030203020201
GLOBL bitCounts<>(SB), RODATA|NOPTR, $16

DATA lowNibbles<>+0(SB)/8, $0x0f0f0f0f0f0f0f0f
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $8

// 16 full lanes and then 16 empty ones: a load from inside selects the first so many columns.
DATA firstColumns<>+0(SB)/8, $-1
DATA firstColumns<>+8(SB)/8, $-1
DATA firstColumns<>+16(SB)/8, $-1
DATA firstColumns<>+24(SB)/8, $-1
GLOBL firstColumns<>(SB), RODATA|NOPTR, $64

// FROM_RIGHT gives each lane of to the column on its right, and FROM_LEFT the one on its left.
#define FROM_RIGHT(from, to) \
	VPERM2I128 $0x81, from, from, to; \
	VPALIGNR   $2, from, to, to

#define FROM_LEFT(from, to) \
	VPERM2I128 $0x08, from, from, to; \
	VPALIGNR   $14, to, from, to

// FALL lowers a plane by one, except in the cells of Y5.
#define FALL(plane) \
	VPSRLW $1, plane, Y6; \
	VPXOR  Y6, plane, plane; \
	VPAND  Y5, plane, plane; \
	VPXOR  Y6, plane, plane

// TAKE_LOWEST_HOLES closes the lowest hole of Y4 in every column. Y15 is all ones.
#define TAKE_LOWEST_HOLES \
	VPADDW Y15, Y4, Y5; \
	VPANDN Y5, Y4, Y5; \
	FALL(Y0); FALL(Y1); FALL(Y2); FALL(Y3); \
	VPSRLW $1, Y4, Y4; \
	VPANDN Y4, Y5, Y4

// CLOSE moves a plane's columns one to the left, except those of Y5.
#define CLOSE(plane) \
	FROM_RIGHT(plane, Y6); \
	VPBLENDVB Y5, plane, Y6, plane

// DIFFER adds to sum the cells in which a and b differ.
#define DIFFER(a, b, sum) \
	VPXOR a, b, Y13; \
	VPOR  Y13, sum, sum

// SCAN stores plane k, adds it to the hash in Y10, and notes where it differs from the
// cell above (Y4), to the right (Y5), up to the right (Y6), two above (Y8) and from the
// saved colour (Y9), and where the cell above differs from that to the right (Y7).
#define SCAN(plane, k) \
	VMOVDQU  plane, (vectorChild_board+32*k)(DI); \
	VPADDD   (vectorTables_keys+32*k)(BX), plane, Y11; \
	VPSRLQ   $32, Y11, Y12; \
	VPMULUDQ Y11, Y12, Y11; \
	VPADDQ   Y11, Y10, Y10; \
	VPSRLW   $1, plane, Y11; \
	FROM_RIGHT(plane, Y12); \
	DIFFER(plane, Y11, Y4); \
	DIFFER(plane, Y12, Y5); \
	DIFFER(Y11, Y12, Y7); \
	VPSRLW   $1, Y12, Y12; \
	DIFFER(plane, Y12, Y6); \
	VPSRLW   $2, plane, Y11; \
	DIFFER(plane, Y11, Y8); \
	DIFFER((vectorTables_saved+32*k)(BX), plane, Y9)

// WEIGH adds up the bytes of Y11 in each block, and adds so many times weight k to Y10. Y13 is zero.
#define WEIGH(k) \
	VPSADBW Y13, Y11, Y11; \
	VPSHUFD $0xa0, Y11, Y11; \
	VPMULLD (vectorTables_weights+32*(k))(BX), Y11, Y11; \
	VPADDD  Y11, Y10, Y10

// COUNT weighs the cells of a mask. Y14 holds lowNibbles and Y15 bitCounts.
#define COUNT(mask, k) \
	VPSRLW  $4, mask, Y12; \
	VPAND   Y14, mask, Y11; \
	VPAND   Y14, Y12, Y12; \
	VPSHUFB Y11, Y15, Y11; \
	VPSHUFB Y12, Y15, Y12; \
	VPADDB  Y12, Y11, Y11; \
	WEIGH(k)

#define COUNT_BOTH(a, b, k) \
	VPAND a, b, Y11; \
	COUNT(Y11, k)

// COUNT_FLOOR weighs the cells of a mask that are on the floor.
#define COUNT_FLOOR(mask, k) \
	VPSLLW $15, mask, Y11; \
	VPSRLW $15, Y11, Y11; \
	WEIGH(k)

// SMEAR_DOWN copies the bits of Y6 to so many cells below.
#define SMEAR_DOWN(cells) \
	VPSRLW $cells, Y6, Y11; \
	VPOR   Y11, Y6, Y6

// func makeChildren(parent *planes, tables *vectorTables, children []vectorChild)
TEXT ·makeChildren(SB), NOSPLIT, $0-40
	MOVQ  parent+0(FP), SI
	MOVQ  tables+8(FP), BX
	MOVQ  children_base+16(FP), DI
	MOVQ  children_len+24(FP), CX
	LEAQ  firstColumns<>+33(SB), R8
	TESTQ CX, CX
	JZ    done
	VPBROADCASTQ lowNibbles<>(SB), Y14

child:
	VMOVDQU  (SI), Y0
	VMOVDQU  32(SI), Y1
	VMOVDQU  64(SI), Y2
	VMOVDQU  96(SI), Y3
	VMOVDQU  vectorChild_group(DI), Y4
	VPSLLW   $15, Y4, Y7 // the columns in which the group stands on the floor
	VPCMPEQW Y15, Y15, Y15

fall:
	// Few groups have more than two bricks in a column, so this branch is well predicted.
	TAKE_LOWEST_HOLES
	TAKE_LOWEST_HOLES
	VPTEST Y4, Y4
	JNZ    fall

	VPOR      Y0, Y1, Y5
	VPOR      Y2, Y3, Y6
	VPOR      Y5, Y6, Y5
	VPCMPEQW  Y4, Y5, Y5
	VPAND     Y7, Y5, Y5
	VPMOVMSKB Y5, AX // bit 2x+1 says that column x was emptied

closeColumn:
	TESTL   AX, AX
	JZ      measure
	BSRL    AX, DX
	BTRL    DX, AX
	NEGQ    DX
	VMOVDQU (R8)(DX*1), Y5
	CLOSE(Y0); CLOSE(Y1); CLOSE(Y2); CLOSE(Y3)
	JMP     closeColumn

measure:
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	VPXOR Y8, Y8, Y8
	VPXOR Y9, Y9, Y9
	VPXOR Y10, Y10, Y10
	SCAN(Y0, 0); SCAN(Y1, 1); SCAN(Y2, 2); SCAN(Y3, 3)

	VEXTRACTI128 $1, Y10, X11
	VPADDQ       X11, X10, X10
	VPSHUFD      $0x4e, X10, X11
	VPADDQ       X11, X10, X10
	VMOVQ        X10, vectorChild_hash(DI)

	VPOR   Y1, Y0, Y0
	VPOR   Y3, Y2, Y2
	VPOR   Y2, Y0, Y0 // filled
	VPANDN Y0, Y4, Y4 // up
	VPANDN Y0, Y5, Y5 // right
	VPANDN Y0, Y6, Y6 // rising
	VPSRLW $1, Y0, Y1
	VPANDN Y1, Y7, Y7 // falling
	VPANDN Y0, Y8, Y8 // overOne
	VPAND  Y0, Y9, Y1 // plain
	VPANDN Y0, Y9, Y9 // saved

	VPSLLW $1, Y6, Y2
	VPOR   Y7, Y2, Y2 // nearRight
	FROM_LEFT(Y2, Y3)
	VPSLLW $1, Y7, Y7
	VPSLLW $2, Y8, Y2
	VPOR   Y6, Y7, Y7
	VPOR   Y8, Y2, Y2
	VPOR   Y7, Y3, Y3
	VPOR   Y2, Y3, Y3 // near

	FROM_LEFT(Y5, Y2)
	VPSLLW $1, Y4, Y6
	VPOR   Y5, Y2, Y2
	VPOR   Y4, Y6, Y6
	VPOR   Y6, Y2, Y2
	VPANDN Y1, Y2, Y2 // alone
	VPANDN Y2, Y3, Y3 // stray

	VPSRLW $1, Y5, Y6
	VPAND  Y4, Y6, Y6
	VPANDN Y5, Y6, Y5 // links
	VPANDN Y0, Y4, Y4 // tops

	VPXOR          Y10, Y10, Y10
	VPXOR          Y13, Y13, Y13
	VBROADCASTI128 bitCounts<>(SB), Y15

	VMOVDQA Y9, Y6
	SMEAR_DOWN(1); SMEAR_DOWN(2); SMEAR_DOWN(4); SMEAR_DOWN(8) // under
	VPSUBW  Y9, Y13, Y7
	VPOR    Y9, Y7, Y7 // over
	VPAND   Y6, Y7, Y7
	VPAND   Y4, Y1, Y8 // runs

	COUNT(Y2, const_lone)
	COUNT(Y3, const_stray)
	COUNT_BOTH(Y2, Y6, const_buried)
	COUNT_FLOOR(Y2, const_grounded)
	COUNT(Y8, const_runs)
	COUNT_BOTH(Y8, Y7, const_wedged)
	COUNT_BOTH(Y5, Y1, const_bridges)
	COUNT_BOTH(Y4, Y9, const_savedRuns)
	COUNT_BOTH(Y5, Y9, const_savedBridges)
	COUNT_FLOOR(Y9, const_savedOnFloor)
	COUNT_FLOOR(Y0, const_columns)
	FROM_RIGHT(Y0, Y3)
	COUNT_BOTH(Y0, Y3, const_contacts)
	COUNT_BOTH((vectorTables_upper+0)(BX), Y1, const_plainHeight)
	COUNT_BOTH((vectorTables_upper+32)(BX), Y1, const_plainHeight+1)
	COUNT_BOTH((vectorTables_upper+64)(BX), Y1, const_plainHeight+2)
	COUNT_BOTH((vectorTables_upper+0)(BX), Y2, const_plainHeight+3)
	COUNT_BOTH((vectorTables_upper+32)(BX), Y2, const_plainHeight+4)
	COUNT_BOTH((vectorTables_upper+64)(BX), Y2, const_plainHeight+5)
	COUNT(Y1, const_plainHeight+6)
	VPSRLQ $32, Y1, Y1
	COUNT(Y1, const_plainHeight+7)

	VEXTRACTI128 $1, Y10, X11
	VPADDD       X11, X10, X10
	VPSHUFD      $0x4e, X10, X11
	VPADDD       X11, X10, X10
	VMOVQ        X10, vectorChild_late(DI)

	ADDQ $vectorChild__size, DI
	DECQ CX
	JNZ  child
	VZEROUPPER

done:
	RET
