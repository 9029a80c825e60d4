#!/bin/sh
# Prints the arm64 instructions of one evaluation of Align's network, with NEON and without. Emulated time would mean nothing.
# QEMU logs a line for each instruction in the network's package. The difference between two runs leaves out the setting up.
set -eu

program=build/network-arm64.test
GOARCH=arm64 CGO_ENABLED=0 go test -c -o $program ./game/align/internal/network
code=$(go tool nm -n $program | awk '$2 ~ /[Tt]/ && $3 ~ /internal\/network\./ { if (!first) first = $1; inside = 1; next } inside { last = $1; inside = 0 } END { print "0x" first "..0x" last }')

count() {
	QEMU_SINGLESTEP=1 QEMU_ONE_INSN_PER_TB=1 qemu-aarch64 -d exec,nochain -dfilter "$code" \
		$program -test.run '^$' -test.bench "^Benchmark$1\$" -test.benchtime "$2x" 2>&1 | grep -c '^Trace'
}

for benchmark in Evaluate PlainEvaluate; do
	echo "$benchmark: $(($(count $benchmark 2) - $(count $benchmark 1))) instructions"
done
