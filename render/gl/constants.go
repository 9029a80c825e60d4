package gl

// The constants that the renderer uses, with the specification's names.
//
//nolint:revive // They are known by those names.
const (
	ARRAY_BUFFER         = 0x8892
	BGRA                 = 0x80E1
	BLEND                = 0x0BE2
	COLOR_ATTACHMENT0    = 0x8CE0
	COLOR_BUFFER_BIT     = 0x00004000
	DEPTH_ATTACHMENT     = 0x8D00
	DEPTH_BUFFER_BIT     = 0x00000100
	DEPTH_COMPONENT24    = 0x81A6
	DEPTH_TEST           = 0x0B71
	DRAW_FRAMEBUFFER     = 0x8CA9
	FLOAT                = 0x1406
	FRAMEBUFFER          = 0x8D40
	FRAMEBUFFER_COMPLETE = 0x8CD5
	LINEAR               = 0x2601
	NEAREST              = 0x2600
	NO_ERROR             = 0
	ONE                  = 1
	ONE_MINUS_SRC_ALPHA  = 0x0303
	R8                   = 0x8229
	READ_FRAMEBUFFER     = 0x8CA8
	RED                  = 0x1903
	RENDERBUFFER         = 0x8D41
	RGBA                 = 0x1908
	RGBA8                = 0x8058
	SCISSOR_TEST         = 0x0C11
	STREAM_DRAW          = 0x88E0
	TEXTURE_2D           = 0x0DE1
	TEXTURE_MAG_FILTER   = 0x2800
	TEXTURE_MIN_FILTER   = 0x2801
	TRIANGLE_STRIP       = 0x0005
	UNIFORM_BUFFER       = 0x8A11
	UNPACK_ALIGNMENT     = 0x0CF5
	UNSIGNED_BYTE        = 0x1401
	UNSIGNED_SHORT       = 0x1403
)
