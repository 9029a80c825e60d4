package text

// shaper spares a browser the download of HarfBuzz. Its Painter draws all that the built-in fonts lack.
type shaper = plainShaper
