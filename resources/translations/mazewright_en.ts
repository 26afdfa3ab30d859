<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>mw::Text</name>
    <message numerus="yes">
        <source>%n maze(s)</source>
        <translation>
            <numerusform>%n maze</numerusform>
            <numerusform>%n mazes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) cannot be solved, and count against no bot.</source>
        <translation>
            <numerusform>%n maze cannot be solved, and count against no bot.</numerusform>
            <numerusform>%n mazes cannot be solved, and count against no bot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s); %1 of %2 programs win</source>
        <translation>
            <numerusform>%n student; %1 of %2 programs win</numerusform>
            <numerusform>%n students; %1 of %2 programs win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n edit(s). The first: %1</source>
        <translation>
            <numerusform>It takes %n edit. The first: %1</numerusform>
            <numerusform>It takes %n edits. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 facing %3, after %n command(s)</source>
        <translation>
            <numerusform>%1 at %2 facing %3, after %n command</numerusform>
            <numerusform>%1 at %2 facing %3, after %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out of reach besides: %n item(s).</source>
        <translation>
            <numerusform>Out of reach besides: %n item.</numerusform>
            <numerusform>Out of reach besides: %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too little ammo: the level cannot be won with %n shot(s).</source>
        <translation>
            <numerusform>Too little ammo: the level cannot be won with %n shot.</numerusform>
            <numerusform>Too little ammo: the level cannot be won with %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No program wins within the limit of %n block(s).</source>
        <translation>
            <numerusform>No program wins within the limit of %n block.</numerusform>
            <numerusform>No program wins within the limit of %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short search found no program within the limit of %n block(s). Store a solution to show that there is one.</source>
        <translation>
            <numerusform>A short search found no program within the limit of %n block. Store a solution to show that there is one.</numerusform>
            <numerusform>A short search found no program within the limit of %n blocks. Store a solution to show that there is one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needless besides: %n item(s).</source>
        <translation>
            <numerusform>Needless besides: %n item.</numerusform>
            <numerusform>Needless besides: %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A player can get stuck for good in %n command(s).</source>
        <translation>
            <numerusform>A player can get stuck for good in %n command.</numerusform>
            <numerusform>A player can get stuck for good in %n commands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n shot(s)</source>
        <translation>
            <numerusform>Give %n shot</numerusform>
            <numerusform>Give %n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No program wins with the %n block(s) that the medal asks for.</source>
        <translation>
            <numerusform>No program wins with the %n block that the medal asks for.</numerusform>
            <numerusform>No program wins with the %n blocks that the medal asks for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre has %n entrance(s), and must have exactly one.</source>
        <translation>
            <numerusform>The centre has %n entrance, and must have exactly one.</numerusform>
            <numerusform>The centre has %n entrances, and must have exactly one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it is not clear what the %n mark(s) in the maze stand for, such as the %1 at %2</source>
        <translation>
            <numerusform>it is not clear what the %n mark in the maze stand for, such as the %1 at %2</numerusform>
            <numerusform>it is not clear what the %n marks in the maze stand for, such as the %1 at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n other mark(s) as floor.</source>
        <translation>
            <numerusform>Read %n other mark as floor.</numerusform>
            <numerusform>Read %n other marks as floor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thin wall(s)</source>
        <translation>
            <numerusform>%n thin wall</numerusform>
            <numerusform>%n thin walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>has %n row(s), but the maze has %1</source>
        <translation>
            <numerusform>has %n row, but the maze has %1</numerusform>
            <numerusform>has %n rows, but the maze has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1 must be text of %n character(s)</source>
        <translation>
            <numerusform>row %1 must be text of %n character</numerusform>
            <numerusform>row %1 must be text of %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the map has %n row(s), but the header's height is %1</source>
        <translation>
            <numerusform>the map has %n row, but the header's height is %1</numerusform>
            <numerusform>the map has %n rows, but the header's height is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in the picture could be wall or floor, the first at pixel %1</source>
        <translation>
            <numerusform>%n place in the picture could be wall or floor, the first at pixel %1</numerusform>
            <numerusform>%n places in the picture could be wall or floor, the first at pixel %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %n place(s), the picture was unclear.</source>
        <translation>
            <numerusform>At %n place, the picture was unclear.</numerusform>
            <numerusform>At %n places, the picture was unclear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n wall(s) that only one of two neighbouring cells lists.</source>
        <translation>
            <numerusform>Kept %n wall that only one of two neighbouring cells lists.</numerusform>
            <numerusform>Kept %n walls that only one of two neighbouring cells lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) of text around the maze.</source>
        <translation>
            <numerusform>Skipped %n line of text around the maze.</numerusform>
            <numerusform>Skipped %n lines of text around the maze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n unknown wall(s) as open.</source>
        <translation>
            <numerusform>Read %n unknown wall as open.</numerusform>
            <numerusform>Read %n unknown walls as open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the largest array, on line %1, and left out %n other(s).</source>
        <translation>
            <numerusform>Read the largest array, on line %1, and left out %n other.</numerusform>
            <numerusform>Read the largest array, on line %1, and left out %n others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n blank line(s) inside the maze.</source>
        <translation>
            <numerusform>Skipped %n blank line inside the maze.</numerusform>
            <numerusform>Skipped %n blank lines inside the maze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ring(s)</source>
        <translation>
            <numerusform>%n ring</numerusform>
            <numerusform>%n rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) of this size would pass the limit of %1 MiB for one file</source>
        <translation>
            <numerusform>%n maze of this size would pass the limit of %1 MiB for one file</numerusform>
            <numerusform>%n mazes of this size would pass the limit of %1 MiB for one file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s) in brackets, not %2; write it like %3</source>
        <translation>
            <numerusform>%1 takes %n number in brackets, not %2; write it like %3</numerusform>
            <numerusform>%1 takes %n numbers in brackets, not %2; write it like %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The star counts only when the bot has every gem. It missed %n gem(s).</source>
        <translation>
            <numerusform>The star counts only when the bot has every gem. It missed %n gem.</numerusform>
            <numerusform>The star counts only when the bot has every gem. It missed %n gems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bot ran out of commands here, with %n gem(s) still to collect.</source>
        <translation>
            <numerusform>The bot ran out of commands here, with %n gem still to collect.</numerusform>
            <numerusform>The bot ran out of commands here, with %n gems still to collect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo %n step(s).</source>
        <translation>
            <numerusform>No run from here wins. Undo %n step.</numerusform>
            <numerusform>No run from here wins. Undo %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next: %1. The win is %n command(s) away.</source>
        <translation>
            <numerusform>Next: %1. The win is %n command away.</numerusform>
            <numerusform>Next: %1. The win is %n commands away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo at least %n step(s).</source>
        <translation>
            <numerusform>No run from here wins. Undo at least %n step.</numerusform>
            <numerusform>No run from here wins. Undo at least %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n one-way cell(s)</source>
        <translation>
            <numerusform>%n one-way cell</numerusform>
            <numerusform>%n one-way cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal(s)</source>
        <translation>
            <numerusform>%n portal</numerusform>
            <numerusform>%n portals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crossing(s)</source>
        <translation>
            <numerusform>%n crossing</numerusform>
            <numerusform>%n crossings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s)</source>
        <translation>
            <numerusform>%n floor cell</numerusform>
            <numerusform>%n floor cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n wall</numerusform>
            <numerusform>%n walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n breakable wall(s)</source>
        <translation>
            <numerusform>%n breakable wall</numerusform>
            <numerusform>%n breakable walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n start</numerusform>
            <numerusform>%n starts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n checkpoint</numerusform>
            <numerusform>%n checkpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n goal</numerusform>
            <numerusform>%n goals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n pit</numerusform>
            <numerusform>%n pits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gem</numerusform>
            <numerusform>%n gems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red key(s)</source>
        <translation>
            <numerusform>%n red key</numerusform>
            <numerusform>%n red keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue key(s)</source>
        <translation>
            <numerusform>%n blue key</numerusform>
            <numerusform>%n blue keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple key(s)</source>
        <translation>
            <numerusform>%n purple key</numerusform>
            <numerusform>%n purple keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red door(s)</source>
        <translation>
            <numerusform>%n red door</numerusform>
            <numerusform>%n red doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue door(s)</source>
        <translation>
            <numerusform>%n blue door</numerusform>
            <numerusform>%n blue doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple door(s)</source>
        <translation>
            <numerusform>%n purple door</numerusform>
            <numerusform>%n purple doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ice cell(s)</source>
        <translation>
            <numerusform>%n ice cell</numerusform>
            <numerusform>%n ice cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s)</source>
        <translation>
            <numerusform>%n crate</numerusform>
            <numerusform>%n crates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plate(s)</source>
        <translation>
            <numerusform>%n plate</numerusform>
            <numerusform>%n plates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s) on a plate</source>
        <translation>
            <numerusform>%n crate on a plate</numerusform>
            <numerusform>%n crates on a plate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s)</source>
        <translation>
            <numerusform>%n gate</numerusform>
            <numerusform>%n gates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lever(s)</source>
        <translation>
            <numerusform>%n lever</numerusform>
            <numerusform>%n levers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raised barrier(s)</source>
        <translation>
            <numerusform>%n raised barrier</numerusform>
            <numerusform>%n raised barriers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lowered barrier(s)</source>
        <translation>
            <numerusform>%n lowered barrier</numerusform>
            <numerusform>%n lowered barriers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of paper</source>
        <translation>
            <numerusform>%n cell of paper</numerusform>
            <numerusform>%n cells of paper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clicked route(s)</source>
        <translation>
            <numerusform>%n clicked route</numerusform>
            <numerusform>%n clicked routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>over the limit of %n block(s)</source>
        <translation>
            <numerusform>over the limit of %n block</numerusform>
            <numerusform>over the limit of %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the student had another version of this level, and earned %n star(s) there</source>
        <translation>
            <numerusform>the student had another version of this level, and earned %n star there</numerusform>
            <numerusform>the student had another version of this level, and earned %n stars there</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n student(s))</source>
        <translation>
            <numerusform>%1 (%n student)</numerusform>
            <numerusform>%1 (%n students)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s).</source>
        <translation>
            <numerusform>%n shot.</numerusform>
            <numerusform>%n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n block(s), with: %1.</source>
        <translation>
            <numerusform>At most %n block, with: %1.</numerusform>
            <numerusform>At most %n blocks, with: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its program has %n line(s), too many to print here.</source>
        <translation>
            <numerusform>Its program has %n line, too many to print here.</numerusform>
            <numerusform>Its program has %n lines, too many to print here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it used all %n command(s)</source>
        <translation>
            <numerusform>it used all %n command</numerusform>
            <numerusform>it used all %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queue %n line(s)</source>
        <translation>
            <numerusform>Queue %n line</numerusform>
            <numerusform>Queue %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n line(s)</source>
        <translation>
            <numerusform>Delete %n line</numerusform>
            <numerusform>Delete %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n line(s)</source>
        <translation>
            <numerusform>Change %n line</numerusform>
            <numerusform>Change %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won with %n block(s).</source>
        <translation>
            <numerusform>You won with %n block.</numerusform>
            <numerusform>You won with %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For three stars, use %n block(s) or fewer.</source>
        <translation>
            <numerusform>For three stars, use %n block or fewer.</numerusform>
            <numerusform>For three stars, use %n blocks or fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a medal for winning with %n block(s).</source>
        <translation>
            <numerusform>There is a medal for winning with %n block.</numerusform>
            <numerusform>There is a medal for winning with %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n command(s).</source>
        <translation>
            <numerusform>You won in %n command.</numerusform>
            <numerusform>You won in %n commands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Problems were found in %n level(s). Each is marked with ✘.</source>
        <translation>
            <numerusform>Problems were found in %n level. Each is marked with ✘.</numerusform>
            <numerusform>Problems were found in %n levels. Each is marked with ✘.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the sheets have only %n page(s).</source>
        <translation>
            <numerusform>Nothing was printed: the sheets have only %n page.</numerusform>
            <numerusform>Nothing was printed: the sheets have only %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying every program of %n block(s). None smaller wins.</source>
        <translation>
            <numerusform>Trying every program of %n block. None smaller wins.</numerusform>
            <numerusform>Trying every program of %n blocks. None smaller wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s). Every smaller program is ruled out.</source>
        <translation>
            <numerusform>%n block. Every smaller program is ruled out.</numerusform>
            <numerusform>%n blocks. Every smaller program is ruled out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found has %n block(s).</source>
        <translation>
            <numerusform>The best found has %n block.</numerusform>
            <numerusform>The best found has %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set the medal to %n block(s)</source>
        <translation>
            <numerusform>Set the medal to %n block</numerusform>
            <numerusform>Set the medal to %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set the limit to %n block(s)</source>
        <translation>
            <numerusform>Set the limit to %n block</numerusform>
            <numerusform>Set the limit to %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rub out %n mark(s)</source>
        <translation>
            <numerusform>Rub out %n mark</numerusform>
            <numerusform>Rub out %n marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n cell(s)</source>
        <translation>
            <numerusform>Erase %n cell</numerusform>
            <numerusform>Erase %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n thin wall(s)</source>
        <translation>
            <numerusform>Erase %n thin wall</numerusform>
            <numerusform>Erase %n thin walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n thin wall(s)</source>
        <translation>
            <numerusform>Draw %n thin wall</numerusform>
            <numerusform>Draw %n thin walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carve through %n cell(s)</source>
        <translation>
            <numerusform>Carve through %n cell</numerusform>
            <numerusform>Carve through %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n mark(s)</source>
        <translation>
            <numerusform>Draw %n mark</numerusform>
            <numerusform>Draw %n marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bad request(s). The first was %1</source>
        <translation>
            <numerusform>%n bad request. The first was %1</numerusform>
            <numerusform>%n bad requests. The first was %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s); looking for fewer…</source>
        <translation>
            <numerusform>✔ Won in %n command; looking for fewer…</numerusform>
            <numerusform>✔ Won in %n commands; looking for fewer…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Par is %n command(s), proved</source>
        <translation>
            <numerusform>✔ Par is %n command, proved</numerusform>
            <numerusform>✔ Par is %n commands, proved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s), the best known</source>
        <translation>
            <numerusform>✔ Won in %n command, the best known</numerusform>
            <numerusform>✔ Won in %n commands, the best known</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n block(s)</source>
        <translation>
            <numerusform>%1 of %n block</numerusform>
            <numerusform>%1 of %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n command</numerusform>
            <numerusform>%n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.</source>
        <translation>
            <numerusform>%n maze marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.</numerusform>
            <numerusform>%n mazes marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were left out, such as %1</source>
        <translation>
            <numerusform>%n file were left out, such as %1</numerusform>
            <numerusform>%n files were left out, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the files…</source>
        <translation>
            <numerusform>%n note on the files…</numerusform>
            <numerusform>%n notes on the files…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won in %n command(s)</source>
        <translation>
            <numerusform>won in %n command</numerusform>
            <numerusform>won in %n commands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s).</source>
        <translation>
            <numerusform>%n attempt.</numerusform>
            <numerusform>%n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hint(s)…</source>
        <translation>
            <numerusform>%1, %n hint…</numerusform>
            <numerusform>%1, %n hints…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) put in at line %1</source>
        <translation>
            <numerusform>%n line put in at line %1</numerusform>
            <numerusform>%n lines put in at line %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) taken out at line %1</source>
        <translation>
            <numerusform>%n line taken out at line %1</numerusform>
            <numerusform>%n lines taken out at line %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your work on %n level(s) is in the file %1</source>
        <translation>
            <numerusform>Your work on %n level is in the file %1</numerusform>
            <numerusform>Your work on %n levels is in the file %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n level(s)</source>
        <translation>
            <numerusform>Add %n level</numerusform>
            <numerusform>Add %n levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Tutor</name>
    <message numerus="yes">
        <source>You are %n change(s) away from a win.</source>
        <translation>
            <numerusform>You are %n change away from a win.</numerusform>
            <numerusform>You are %n changes away from a win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::PlaySession</name>
    <message numerus="yes">
        <source>Run %n command(s)</source>
        <translation>
            <numerusform>Run %n command</numerusform>
            <numerusform>Run %n commands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Referee</name>
    <message numerus="yes">
        <source>You won in %n command(s). Only a win from the start earns stars.</source>
        <translation>
            <numerusform>You won in %n command. Only a win from the start earns stars.</numerusform>
            <numerusform>You won in %n commands. Only a win from the start earns stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot won in %n command(s). That earns no stars.</source>
        <translation>
            <numerusform>The autopilot won in %n command. That earns no stars.</numerusform>
            <numerusform>The autopilot won in %n commands. That earns no stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::WinCard</name>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n star.</numerusform>
            <numerusform>%n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Tab</name>
    <message numerus="yes">
        <source>Undo %n Step(s)</source>
        <translation>
            <numerusform>Undo %n Step</numerusform>
            <numerusform>Undo %n Steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Workspace</name>
    <message numerus="yes">
        <source>You are playing as %1, and your work on %n level(s) is here.</source>
        <translation>
            <numerusform>You are playing as %1, and your work on %n level is here.</numerusform>
            <numerusform>You are playing as %1, and your work on %n levels is here.</numerusform>
        </translation>
    </message>
</context>
</TS>