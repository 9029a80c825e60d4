<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.tetrad.Tetrad</id>
  <name>Tetrad</name>
  <summary>Four games of spheres and cubes on 3D lattices</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Align is a duel of rows in three dimensions, on cubic, hexagonal and close-packed boards. Play a friend or the
      computer, learn it from lessons and puzzles, and draw boards of your own.
    </p>
    <p>
      Drain, Match-3 and 2048 are puzzles on flat, hexagonal and deep boards, with levels and a daily deal.
      After any game, a review shows where it was won and lost.
    </p>
  </description>
  <launchable type="desktop-id">tetrad.desktop</launchable>
  <provides>
    <binary>tetrad</binary>
    <mediatype>application/x-tetrad-record</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
