;; The search's loops of plain.go in WebAssembly's SIMD, for which Go has no instructions. They add in the same order, and so
;; give the same numbers. A row is 64 bytes, held as the four vectors a, b, c and d. `make web` assembles this file.
(module
  (import "go" "memory" (memory 0))

  ;; multiply is addProductsPlain, for at least one row and one term.
  (func (export "multiply") (param $out i32) (param $in i32) (param $rows i32) (param $matrix i32) (param $terms i32)
    (local $outEnd i32) (local $matrixEnd i32) (local $term i32) (local $number i32) (local $factor v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $outEnd (i32.add (local.get $out) (i32.mul (local.get $rows) (i32.const 64))))
    (local.set $matrixEnd (i32.add (local.get $matrix) (i32.mul (local.get $terms) (i32.const 64))))
    (loop $eachRow
      (local.set $a (v128.load (local.get $out)))
      (local.set $b (v128.load offset=16 (local.get $out)))
      (local.set $c (v128.load offset=32 (local.get $out)))
      (local.set $d (v128.load offset=48 (local.get $out)))
      (local.set $term (local.get $matrix))
      (local.set $number (local.get $in))
      (loop $eachTerm
        (local.set $factor (v128.load32_splat (local.get $number)))
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $factor) (v128.load (local.get $term)))))
        (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $factor) (v128.load offset=16 (local.get $term)))))
        (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $factor) (v128.load offset=32 (local.get $term)))))
        (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $factor) (v128.load offset=48 (local.get $term)))))
        (local.set $number (i32.add (local.get $number) (i32.const 4)))
        (local.set $term (i32.add (local.get $term) (i32.const 64)))
        (br_if $eachTerm (i32.ne (local.get $term) (local.get $matrixEnd))))
      (v128.store (local.get $out) (local.get $a))
      (v128.store offset=16 (local.get $out) (local.get $b))
      (v128.store offset=32 (local.get $out) (local.get $c))
      (v128.store offset=48 (local.get $out) (local.get $d))
      (local.set $in (i32.add (local.get $in) (i32.const 64)))
      (local.set $out (i32.add (local.get $out) (i32.const 64)))
      (br_if $eachRow (i32.ne (local.get $out) (local.get $outEnd)))))

  ;; rectify is rectifyPlain. It takes one vector of all the rows at a time.
  (func (export "rectify") (param $rows i32) (param $count i32) (param $highest i32) (param $total i32)
    (local $offset i32) (local $at i32) (local $end i32) (local $x v128) (local $most v128) (local $sum v128) (local $zero v128)
    (loop $eachVector
      (local.set $at (i32.add (local.get $rows) (local.get $offset)))
      (local.set $end (i32.add (local.get $at) (i32.mul (local.get $count) (i32.const 64))))
      (local.set $most (local.get $zero))
      (local.set $sum (local.get $zero))
      (loop $eachRow
        (if (i32.ne (local.get $at) (local.get $end))
          (then
            (local.set $x (f32x4.pmax (local.get $zero) (v128.load (local.get $at))))
            (v128.store (local.get $at) (local.get $x))
            (local.set $most (f32x4.pmax (local.get $most) (local.get $x)))
            (local.set $sum (f32x4.add (local.get $sum) (local.get $x)))
            (local.set $at (i32.add (local.get $at) (i32.const 64)))
            (br $eachRow))))
      (v128.store (i32.add (local.get $highest) (local.get $offset)) (local.get $most))
      (v128.store (i32.add (local.get $total) (local.get $offset)) (local.get $sum))
      (local.set $offset (i32.add (local.get $offset) (i32.const 16)))
      (br_if $eachVector (i32.ne (local.get $offset) (i32.const 64)))))

  ;; exchange is exchangePlain, for at least one window. A window is 10 bytes: eight spots, their count and its kind.
  (func (export "exchange") (param $heard i32) (param $held i32) (param $window i32) (param $count i32) (param $factors i32) (param $biases i32)
    (local $end i32) (local $spot i32) (local $spotsEnd i32) (local $row i32) (local $kind i32) (local $zero v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $end (i32.add (local.get $window) (i32.mul (local.get $count) (i32.const 10))))
    (loop $eachWindow
      (local.set $spotsEnd (i32.add (local.get $window) (i32.load8_u offset=8 (local.get $window))))
      (local.set $kind (i32.shl (i32.load8_u offset=9 (local.get $window)) (i32.const 6)))

      (local.set $a (local.get $zero))
      (local.set $b (local.get $zero))
      (local.set $c (local.get $zero))
      (local.set $d (local.get $zero))
      (local.set $spot (local.get $window))
      (loop $sum
        (local.set $row (i32.add (local.get $held) (i32.shl (i32.load8_u (local.get $spot)) (i32.const 6))))
        (local.set $a (f32x4.add (local.get $a) (v128.load (local.get $row))))
        (local.set $b (f32x4.add (local.get $b) (v128.load offset=16 (local.get $row))))
        (local.set $c (f32x4.add (local.get $c) (v128.load offset=32 (local.get $row))))
        (local.set $d (f32x4.add (local.get $d) (v128.load offset=48 (local.get $row))))
        (local.set $spot (i32.add (local.get $spot) (i32.const 1)))
        (br_if $sum (i32.ne (local.get $spot) (local.get $spotsEnd))))

      (local.set $row (i32.add (local.get $factors) (local.get $kind)))
      (local.set $a (f32x4.mul (local.get $a) (v128.load (local.get $row))))
      (local.set $b (f32x4.mul (local.get $b) (v128.load offset=16 (local.get $row))))
      (local.set $c (f32x4.mul (local.get $c) (v128.load offset=32 (local.get $row))))
      (local.set $d (f32x4.mul (local.get $d) (v128.load offset=48 (local.get $row))))
      (local.set $row (i32.add (local.get $biases) (local.get $kind)))
      (local.set $a (f32x4.pmax (local.get $zero) (f32x4.add (local.get $a) (v128.load (local.get $row)))))
      (local.set $b (f32x4.pmax (local.get $zero) (f32x4.add (local.get $b) (v128.load offset=16 (local.get $row)))))
      (local.set $c (f32x4.pmax (local.get $zero) (f32x4.add (local.get $c) (v128.load offset=32 (local.get $row)))))
      (local.set $d (f32x4.pmax (local.get $zero) (f32x4.add (local.get $d) (v128.load offset=48 (local.get $row)))))

      (local.set $spot (local.get $window))
      (loop $tell
        (local.set $row (i32.add (local.get $heard) (i32.shl (i32.load8_u (local.get $spot)) (i32.const 6))))
        (v128.store (local.get $row) (f32x4.add (local.get $a) (v128.load (local.get $row))))
        (v128.store offset=16 (local.get $row) (f32x4.add (local.get $b) (v128.load offset=16 (local.get $row))))
        (v128.store offset=32 (local.get $row) (f32x4.add (local.get $c) (v128.load offset=32 (local.get $row))))
        (v128.store offset=48 (local.get $row) (f32x4.add (local.get $d) (v128.load offset=48 (local.get $row))))
        (local.set $spot (i32.add (local.get $spot) (i32.const 1)))
        (br_if $tell (i32.ne (local.get $spot) (local.get $spotsEnd))))

      (local.set $window (i32.add (local.get $window) (i32.const 10)))
      (br_if $eachWindow (i32.ne (local.get $window) (local.get $end))))))
