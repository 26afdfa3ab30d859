#pragma once

/// The default keys, by what they do. They are written out here, so that a default which changes fails a test.
namespace mw::test::key {

using Key = const char*;

// In both modes.
inline constexpr Key undo = "Ctrl+Z";
inline constexpr Key redo = "Ctrl+Y";
inline constexpr Key save = "Ctrl+S";
inline constexpr Key open = "Ctrl+O";
inline constexpr Key newLevel = "Ctrl+N";
inline constexpr Key newFromClipboard = "Ctrl+Shift+V";
inline constexpr Key switchMode = "Ctrl+E";
inline constexpr Key playMode = "Ctrl+1";
inline constexpr Key editMode = "Ctrl+2";
inline constexpr Key copy = "Ctrl+C";
inline constexpr Key cut = "Ctrl+X";
inline constexpr Key paste = "Ctrl+V";
inline constexpr Key selectAll = "Ctrl+A";
inline constexpr Key erase = "Del";
inline constexpr Key previousLevel = "PgUp";
inline constexpr Key manual = "Shift+F1";
inline constexpr Key generate = "Ctrl+Shift+G";
inline constexpr Key resize = "Ctrl+R";
inline constexpr Key runExternalBot = "F5";
inline constexpr Key up = "Up";
inline constexpr Key down = "Down";
inline constexpr Key left = "Left";
inline constexpr Key right = "Right";
inline constexpr Key complete = "Tab";
inline constexpr Key enter = "Return";

// In Play.
inline constexpr Key moveUp = "W";
inline constexpr Key moveLeft = "A";
inline constexpr Key moveDown = "S";
inline constexpr Key moveRight = "D";
inline constexpr Key shoot = "F";
inline constexpr Key forward = "G";
inline constexpr Key jump = "J";
inline constexpr Key undoInPlay = "U";
inline constexpr Key redoInPlay = "R";
inline constexpr Key run = "Return";
inline constexpr Key stop = "Esc";
inline constexpr Key restart = "Home";
inline constexpr Key directPlay = "Ctrl+D";
inline constexpr Key hint = "H";
inline constexpr Key recordMacro = "M";
inline constexpr Key takeOver = "T";
inline constexpr Key stepBack = ",";
inline constexpr Key step = "F10";
inline constexpr Key prompt = "/";
inline constexpr Key moveLinesDown = "Alt+Down";

// In Edit.
inline constexpr Key breakableTile = "3";
inline constexpr Key startTile = "4";
inline constexpr Key checkpointTile = "5";
inline constexpr Key goalTile = "6";
inline constexpr Key pitTile = "7";
inline constexpr Key gemTile = "8";
inline constexpr Key keyTile = "9";
inline constexpr Key oneWayTile = "A";
inline constexpr Key portalTile = "O";
inline constexpr Key halfTurnSymmetry = "Q";
inline constexpr Key quarterTurnSymmetry = "Shift+Q";
inline constexpr Key flipLeftRight = "X";
inline constexpr Key playFromCell = "Ctrl+Return";
inline constexpr Key rectangleTool = "P";
inline constexpr Key eraserTool = "E";
inline constexpr Key fillTool = "F";
inline constexpr Key carveTool = "C";
inline constexpr Key thinWallTool = "T";
inline constexpr Key selectTool = "R";
inline constexpr Key mirrorFourWays = "Shift+M";
inline constexpr Key paint = "Return";
inline constexpr Key cancel = "Esc";
inline constexpr Key turnClockwise = "Z";
inline constexpr Key selectLeft = "Shift+Left";
inline constexpr Key thinWallAbove = "Ctrl+Up";

} // namespace mw::test::key
