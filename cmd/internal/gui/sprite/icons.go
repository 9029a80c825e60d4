package sprite

// Icon is a small drawing that the fonts lack. The zero Icon is none.
type Icon uint8

// The icons.
const (
	IconLeft Icon = iota + 1
	IconRight
	IconPlay
	IconPause
	IconFirst
	IconLast
	IconCheck
	IconPlus
	IconMinus
	IconStar
	IconWarning
	IconMore
	IconFriends
	IconClock
	IconSpread
	IconOneLayer
	IconThreats
	IconPerspective
	IconResetView
	IconUndo
	IconRedo
	IconMenu
	IconLock
	IconSpeech
	IconHelp
	IconCalendar
	IconPodium
	IconHint
	IconKeyboard
	IconSlice
)

const pen, thinPen = 0.24, 0.17

var (
	chevron = path(pen, point{-0.25, 0.55}, point{0.3, 0}, point{-0.25, -0.55})
	dash    = path(pen, point{-0.6, 0}, point{0.6, 0})
	plus    = union(dash, dash.turned(90))
	toEnd   = union(
		polygon(0.08, point{-0.55, 0.5}, point{0.2, 0}, point{-0.55, -0.5}),
		path(pen, point{0.55, 0.5}, point{0.55, -0.5}),
	)
	pauseBar = path(0.34, point{0.34, 0.5}, point{0.34, -0.5})

	spreadHalf = union(path(thinPen, point{-0.8, 0.19}, point{0.8, 0.19}), polygon(0.04, point{-0.34, 0.5}, point{0, 0.88}, point{0.34, 0.5}))
	sight      = path(thinPen, point{0.56, 0}, point{0.88, 0})
	corner     = path(thinPen, point{0.3, 0.72}, point{0.72, 0.72}, point{0.72, 0.3})
)

var icons = [...]figure{
	IconLeft:  chevron.turned(180),
	IconRight: chevron,
	IconPlay:  polygon(0.1, point{-0.4, 0.58}, point{0.6, 0}, point{-0.4, -0.58}),
	IconPause: union(pauseBar, pauseBar.turned(180)),
	IconFirst: toEnd.turned(180),
	IconLast:  toEnd,
	IconCheck: path(pen, point{-0.62, 0}, point{-0.2, -0.45}, point{0.65, 0.5}),
	IconPlus:  plus,
	IconMinus: dash,
	IconStar:  star(5, 0.85, 0.4),
	IconWarning: union(
		polygon(0.1, point{0, 0.75}, point{0.78, -0.65}, point{-0.78, -0.65}).outlined(0.16),
		path(0.18, point{0, 0.25}, point{0, -0.12}),
		path(0.2, point{0, -0.42}, point{0, -0.43}),
	),
	IconMore: union(dot(0.17, -0.58, 0), dot(0.17, 0, 0), dot(0.17, 0.58, 0)),
	IconFriends: union(
		dot(0.3, -0.3, 0.42), polygon(0.16, point{-0.76, -0.56}, point{-0.72, -0.3}, point{-0.5, -0.18}, point{-0.1, -0.18}, point{0.12, -0.3}, point{0.16, -0.56}),
		dot(0.24, 0.48, 0.36), polygon(0.1, point{0.54, -0.62}, point{0.46, -0.14}, point{0.66, -0.16}, point{0.84, -0.3}, point{0.86, -0.62}),
	),
	IconClock:    union(disc(0.74).outlined(thinPen), path(thinPen, point{0, 0.42}, point{0, 0}, point{0.32, -0.2})),
	IconSpread:   union(spreadHalf, spreadHalf.turned(180)),
	IconOneLayer: polygon(0.06, point{-0.85, 0}, point{0, 0.42}, point{0.85, 0}, point{0, -0.42}),
	IconThreats:  union(disc(0.56).outlined(thinPen), disc(0.17), sight, sight.turned(90), sight.turned(180), sight.turned(270)),
	IconPerspective: union(
		polygon(0, point{-0.85, -0.6}, point{-0.42, 0.6}, point{0.42, 0.6}, point{0.85, -0.6}).outlined(thinPen),
		path(thinPen, point{0, -0.6}, point{0, 0.6}), path(thinPen, point{-0.6, 0.1}, point{0.6, 0.1}),
	),
	IconUndo: hook(-1),
	IconRedo: hook(1),
	IconMenu: union(dash, path(pen, point{-0.6, 0.52}, point{0.6, 0.52}), path(pen, point{-0.6, -0.52}, point{0.6, -0.52})),
	IconHelp: union(
		path(0.2, point{-0.36, 0.36}, point{-0.24, 0.6}, point{0, 0.68}, point{0.25, 0.6}, point{0.36, 0.38}, point{0.26, 0.16}, point{0, -0.02}, point{0, -0.22}),
		path(0.26, point{0, -0.62}, point{0, -0.63}),
	),
	IconSpeech: polygon(0, point{-0.75, 0.6}, point{0.75, 0.6}, point{0.75, -0.35}, point{0, -0.35}, point{-0.42, -0.75}, point{-0.42, -0.35}, point{-0.75, -0.35}).outlined(thinPen),
	IconLock: union(
		polygon(0.1, point{-0.52, 0.05}, point{0.52, 0.05}, point{0.52, -0.66}, point{-0.52, -0.66}),
		path(0.2, point{-0.35, 0.1}, point{-0.35, 0.45}, point{-0.2, 0.7}, point{0.2, 0.7}, point{0.35, 0.45}, point{0.35, 0.1}),
	),
	IconCalendar: union(
		polygon(0, point{-0.76, 0.6}, point{0.76, 0.6}, point{0.76, -0.74}, point{-0.76, -0.74}).outlined(thinPen),
		path(0.3, point{-0.66, 0.45}, point{0.66, 0.45}),
		path(thinPen, point{-0.38, 0.88}, point{-0.38, 0.6}), path(thinPen, point{0.38, 0.88}, point{0.38, 0.6}),
		path(thinPen, point{-0.3, -0.2}, point{-0.08, -0.42}, point{0.32, 0}),
	),
	IconPodium: union(
		path(0.4, point{-0.6, -0.55}, point{-0.6, 0.05}), path(0.4, point{0, -0.55}, point{0, 0.55}), path(0.4, point{0.6, -0.55}, point{0.6, -0.25}),
	),
	IconHint: union(
		path(thinPen, point{-0.24, -0.36}, point{-0.3, -0.1}, point{-0.52, 0.16}, point{-0.53, 0.46}, point{-0.32, 0.74}, point{0, 0.83},
			point{0.32, 0.74}, point{0.53, 0.46}, point{0.52, 0.16}, point{0.3, -0.1}, point{0.24, -0.36}, point{-0.24, -0.36}),
		path(0.2, point{-0.18, -0.72}, point{0.18, -0.72}),
	),
	IconKeyboard: union(
		polygon(0, point{-0.86, 0.56}, point{0.86, 0.56}, point{0.86, -0.56}, point{-0.86, -0.56}).outlined(0.14),
		path(thinPen, point{-0.36, -0.22}, point{0.36, -0.22}),
		path(0.2, point{-0.45, 0.17}, point{-0.44, 0.17}), path(0.2, point{0, 0.17}, point{0.01, 0.17}), path(0.2, point{0.45, 0.17}, point{0.44, 0.17}),
	),
	IconSlice:     polygon(0.06, point{-0.55, -0.82}, point{-0.55, 0.38}, point{0.55, 0.82}, point{0.55, -0.38}).outlined(thinPen),
	IconResetView: union(disc(0.22), corner, corner.turned(90), corner.turned(180), corner.turned(270)),
}

func dot(radius, x, y float64) figure { return path(2*radius, point{x, y}, point{x, y + 0.001}) }

// hook is an arrow that turns back to point left, for a side of -1, or right, for 1.
func hook(side float64) figure {
	shaft := []point{{0.68 * side, 0.3}}
	for degrees := 90.0; degrees <= 270; degrees += 22.5 {
		p := polar(0.46, degrees)
		shaft = append(shaft, point{(p.x - 0.25) * side, p.y - 0.16})
	}
	shaft = append(shaft, point{0.2 * side, -0.62})
	return union(path(0.2, shaft...), path(0.2, point{0.33 * side, 0.68}, point{0.72 * side, 0.3}, point{0.33 * side, -0.08}))
}

// marks tell the nine piece colours apart without colour.
var marks = [...]figure{
	1: disc(0.72),
	2: polygon(0.12, point{-0.52, -0.52}, point{0.52, -0.52}, point{0.52, 0.52}, point{-0.52, 0.52}),
	3: polygon(0.1, point{0, 0.7}, point{0.72, -0.54}, point{-0.72, -0.54}),
	4: polygon(0.08, point{0, 0.85}, point{0.66, 0}, point{0, -0.85}, point{-0.66, 0}),
	5: path(0.5, point{-0.62, 0}, point{0.62, 0}),
	6: star(5, 0.9, 0.42),
	7: disc(0.6).outlined(0.34),
	8: union(path(0.42, point{-0.62, 0}, point{0.62, 0}), path(0.42, point{0, -0.62}, point{0, 0.62})),
	9: path(0.4, point{-0.62, 0.42}, point{0, -0.48}, point{0.62, 0.42}),
}
