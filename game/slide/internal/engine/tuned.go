package engine

// Tuned is the set in use.
var Tuned = Weights{Pair: 190, Tile: 30, TilePower: 2, Zigzag: 60, ZigzagPower: 2, Loss: 200_000}
