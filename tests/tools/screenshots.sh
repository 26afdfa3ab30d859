#!/usr/bin/env bash
# Makes every picture in docs/pictures again, by driving the window. It needs xdotool and ImageMagick.
# Usage: xvfb-run -a -s '-screen 0 1366x768x24' tests/tools/screenshots.sh FOLDER_OF_THE_BUILT_PROGRAMS
set -euo pipefail

programs=$(realpath "${1:?Give the folder that holds mazewright and mazewright-cli.}")
pictures=$(realpath "$(dirname "$0")/../../docs/pictures")
scratch=$(mktemp -d)
app=
window=
export LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=xcb SDL_AUDIODRIVER=dummy XDG_RUNTIME_DIR=$scratch

fail() {
    echo "screenshots.sh: $1" >&2
    exit 1
}

# Prints the id of the window whose title begins with $1, once there is one.
await_window() {
    timeout 60 xdotool search --sync --onlyvisible --limit 1 --name "^$1" || fail "no window is called '$1'"
}

# No window manager runs, so nothing else hands the keyboard to a window.
focus() {
    window=$(await_window "$1")
    xdotool windowfocus --sync "$window"
}

# Waits until the screen has stopped changing: a run has ended, or a search has shown its result.
await_stillness() {
    local before='' now
    for _ in {1..40}; do
        now=$(import -window root -depth 8 rgb:- | cksum)
        [[ $now == "$before" ]] && return
        before=$now
        sleep 1
    done
    fail "the screen does not come to rest"
}

press() {
    xdotool key --delay 80 "$@"
}

type_line() {
    xdotool type --delay 20 "$1"
    press Return
}

# Takes the underlined letter of a menu, and that of its entry.
choose() {
    press "alt+$1" "$2"
}

# Opens the window with no progress and no settings. Takes its first title, its size, and the program's arguments.
start_app() {
    local title=$1 width=$2 height=$3
    shift 3
    MAZEWRIGHT_HOME=$(mktemp -d -p "$scratch") "$programs/mazewright" "$@" &
    app=$!
    focus "$title"
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" "$width" "$height" mousemove 1365 767
    await_stillness
    choose s r # Settings > Reduced Motion
}

stop_app() {
    [[ -n $app ]] || return 0
    kill "$app" || true
    wait "$app" || true
    app=
}

# Takes how many levels to go forward, and the title of the level that is there.
skip_levels() {
    xdotool key --delay 80 --repeat "$1" Next
    focus "$2"
}

type_program() {
    press slash
    for line in "$@"; do
        type_line "$line"
    done
    press Escape
}

# Saves what the screen shows where the focused window is. Further arguments are options for convert.
save_picture() {
    local name=$1 X Y WIDTH HEIGHT
    shift
    await_stillness
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(X|Y|WIDTH|HEIGHT)=')"
    import -window root -crop "${WIDTH}x$HEIGHT+$X+$Y" +repage "$scratch/screen.png"
    convert "$scratch/screen.png" "$@" +repage +dither -colors 256 -strip -quality 90 "PNG8:$pictures/$name.png"
}

# Takes a student's name, and then pairs of a level's name and the directions of the moves for it.
write_student_work() {
    local folder=$scratch/handed-in/$1
    shift
    mkdir -p "$folder"
    while (($#)); do
        tr ' ' '\n' <<<"$2" | sed 's/^/move/' >"$folder/$1.bot"
        shift 2
    done
}

write_class_work() {
    local first='Right Right Down Down Right'
    local corners='Right Right Down Down Down Right Right Right Right'
    local long_way='Down Down Down Down Down Right Right Right Right Right Up Up Right'
    local third='Right Right Up Up Right Right Right Right Down Down Down'
    local half='Right Right Right Down Down Left Left Down Down Right Right Right Right'
    local mended='Right Right Down Down Right Right Up Up Right'
    write_student_work 'Student 1' first-steps "$first" corners "$corners" second-thoughts "$third Down" \
        half-done "$half" one-wrong-move "$mended"
    write_student_work 'Student 2' first-steps "$first" corners "$long_way" second-thoughts "$third" half-done "$half"
    write_student_work 'Student 3' first-steps "$first" corners "$corners" second-thoughts 'Left Left'
}

picture_the_first_lesson() {
    start_app 'First Steps' 960 600
    press Right Right Down Down Right
    save_picture first-level
    press Return
    save_picture win

    skip_levels 1 Corners
    press Right Right Right Down Return
    save_picture mistake

    press ctrl+m
    focus Map
    save_picture map
    press Escape

    focus Corners
    skip_levels 1 'Second Thoughts'
    press alt+c Down Down
    save_picture class-menu -crop 648x190+0+0
    stop_app
}

picture_the_marks() {
    write_class_work
    start_app 'First Steps' 1040 660
    choose c m # Class > Mark a Class
    focus 'Choose the Folder'
    type_line "$scratch/handed-in"
    focus 'First Steps'
    save_picture marks -crop 720x280+0+376
    stop_app
}

picture_play_and_blocks() {
    start_app 'First Steps' 1366 768
    skip_levels 42 'Key or Cannon'
    type_program 'moveDown 2' 'moveRight 2' 'shoot 2' 'moveRight 4' 'moveUp 4' 'moveRight 2' moveDown
    save_picture play

    skip_levels 58 'The Labyrinth'
    type_program 'forever {' turnRight 'while not pathAhead { if breakableAhead { shoot } else { turnLeft } }' forward
    press ctrl+4
    save_picture blocks
    stop_app
}

picture_edit() {
    MAZEWRIGHT_HOME=$scratch "$programs/mazewright-cli" generate --size 10x7 --difficulty easy --tiles all --seed 8 \
        -o "$scratch/puzzle.mwlevel" >/dev/null
    start_app '.*Mazewright' 1366 768 --edit "$scratch/puzzle.mwlevel"
    press s # View > Show Solution
    save_picture edit
    stop_app
}

trap 'stop_app; rm -rf "$scratch"' EXIT
picture_the_first_lesson
picture_the_marks
picture_play_and_blocks
picture_edit
