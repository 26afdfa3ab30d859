<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>mw::Text</name>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>%1: a book&apos;s name must end in .pdf, or in .mwpack to edit its mazes</source>
        <translation>%1：迷宫书的文件名必须以 .pdf 结尾；要编辑其中的迷宫，则以 .mwpack 结尾</translation>
    </message>
    <message>
        <source>it is for new mazes, which --count asks for</source>
        <translation>它只用于通过 --count 生成的新迷宫</translation>
    </message>
    <message>
        <source>no file is read</source>
        <translation>不会读取任何文件</translation>
    </message>
    <message>
        <source>there are no answers</source>
        <translation>没有答案页</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s)</source>
        <translation>
            <numerusform>%n 个迷宫</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from seed %2</source>
        <translation>%1，种子从 %2 开始</translation>
    </message>
    <message>
        <source>The PDF to write, or a .mwpack of the book&apos;s mazes.</source>
        <translation>要写入的 PDF，或存放书中迷宫的 .mwpack 文件。</translation>
    </message>
    <message>
        <source>The size of the last maze. --size is that of the first.</source>
        <translation>最后一个迷宫的大小。--size 是第一个迷宫的大小。</translation>
    </message>
    <message>
        <source>For the title page.</source>
        <translation>用于书名页。</translation>
    </message>
    <message>
        <source>Leave out the answer pages.</source>
        <translation>不加答案页。</translation>
    </message>
    <message>
        <source>4 (default) or 6.</source>
        <translation>4（默认）或 6。</translation>
    </message>
    <message>
        <source>Make a maze book. --shape also takes several names or mixed, and --outline takes mixed.</source>
        <translation>制作迷宫书。--shape 还可以是多个名称或 mixed，--outline 也可以是 mixed。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>机器人 %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Bot %1: %2</source>
        <translation>机器人 %1：%2</translation>
    </message>
    <message>
        <source>Failed, %1: %2</source>
        <translation>失败（%1）：%2</translation>
    </message>
    <message>
        <source>Worst: %1</source>
        <translation>最差：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) cannot be solved, and count against no bot.</source>
        <translation>
            <numerusform>有 %n 个迷宫无解，不算作任何机器人的失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>	%1	score %2	%3</source>
        <translation>	%1	得分 %2	%3</translation>
    </message>
    <message>
        <source>Try an external bot on each level, or compare several.</source>
        <translation>在每个关卡上测试一个外部机器人，或比较多个机器人。</translation>
    </message>
    <message>
        <source>Starts the bot. Quotes keep a path whole; no shell reads it. Give it again for each further bot.</source>
        <translation>启动机器人的命令。引号可以让路径保持完整；命令不经过 shell。每多一个机器人，就再写一次这个选项。</translation>
    </message>
    <message>
        <source>Show what the bots write to standard error, and their bad requests.</source>
        <translation>显示机器人写到标准错误的内容，以及它们的无效请求。</translation>
    </message>
    <message>
        <source>Stop at the first arrival.</source>
        <translation>第一次到达终点就停止。</translation>
    </message>
    <message>
        <source>Stop after N moves and turns (default 100000).</source>
        <translation>移动和转弯共 N 次后停止（默认 100000）。</translation>
    </message>
    <message>
        <source>Bots at once (default: one a core).</source>
        <translation>同时运行的机器人数量（默认：每个处理器核心一个）。</translation>
    </message>
    <message>
        <source>Also write the table as CSV.</source>
        <translation>同时把表格写成 CSV 文件。</translation>
    </message>
    <message>
        <source>Remark: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>没有问题</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty: %1.</source>
        <translation>难度：%1。</translation>
    </message>
    <message>
        <source>List what keeps a level from working.</source>
        <translation>列出让关卡无法正常游玩的问题。</translation>
    </message>
    <message>
        <source>Check the rules of micromouse contests too.</source>
        <translation>同时检查电脑鼠竞赛的规则。</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>Working: %1 s</source>
        <translation>正在处理：%1 秒</translation>
    </message>
    <message>
        <source>aid</source>
        <translation>辅助功能</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>wrote %1, without %2</source>
        <translation>已写入 %1，但不含%2</translation>
    </message>
    <message>
        <source>the output is one pack</source>
        <translation>输出的是一个关卡包</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the folder holds no file</source>
        <translation>%1：文件夹里没有文件</translation>
    </message>
    <message>
        <source>it goes with --student</source>
        <translation>它要和 --student 一起使用</translation>
    </message>
    <message>
        <source>the output is no picture</source>
        <translation>输出的不是图片</translation>
    </message>
    <message>
        <source>--mm gives the size</source>
        <translation>大小已由 --mm 指定</translation>
    </message>
    <message>
        <source>to convert several files into a folder, name the ending with --format</source>
        <translation>要把多个文件转换到一个文件夹中，请用 --format 指定扩展名</translation>
    </message>
    <message>
        <source>Write even what the format cannot hold whole.</source>
        <translation>即使该格式不能完整保存内容，也照样写入。</translation>
    </message>
    <message>
        <source>%1: it holds something else; add --force to replace it</source>
        <translation>%1：里面已有别的内容；要替换它，请加上 --force</translation>
    </message>
    <message>
        <source>%1 would lose %2; add --allow-loss to go ahead</source>
        <translation>%1 会丢失%2；要继续，请加上 --allow-loss</translation>
    </message>
    <message>
        <source>Write a level, a pack or a whole folder in another format.</source>
        <translation>把关卡、关卡包或整个文件夹写成另一种格式。</translation>
    </message>
    <message>
        <source>Make OUTPUT a folder of files with this ending: %1.</source>
        <translation>把 OUTPUT 作为文件夹，其中的文件使用这个扩展名：%1。</translation>
    </message>
    <message>
        <source>Pixels along a picture&apos;s longer side.</source>
        <translation>图片长边的像素数。</translation>
    </message>
    <message>
        <source>Make a student&apos;s copy, which has no solutions and opens only in Play.</source>
        <translation>制作学生版。学生版不含解法，只能在游玩模式中打开。</translation>
    </message>
    <message>
        <source>What that copy has, of hints, preview and routes; or none. The default is hints,preview.</source>
        <translation>学生版提供的辅助功能，可选 hints、preview 和 routes，或者 none。默认是 hints,preview。</translation>
    </message>
    <message>
        <source>no maze is read</source>
        <translation>不会读取任何迷宫</translation>
    </message>
    <message>
        <source>Make a maze or a puzzle.</source>
        <translation>生成迷宫或谜题。</translation>
    </message>
    <message>
        <source>Its ending names the format. A batch is a .mwpack, or FILE-SEED files.</source>
        <translation>扩展名决定格式。批量生成时，得到一个 .mwpack 文件，或多个名为 FILE-SEED 的文件。</translation>
    </message>
    <message>
        <source>name the level or pack that the students worked on</source>
        <translation>请指定学生所做的关卡或关卡包</translation>
    </message>
    <message>
        <source>%1: -o and --markbook need a file each</source>
        <translation>%1：-o 和 --markbook 要各用一个文件</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s); %1 of %2 programs win</source>
        <translation>
            <numerusform>%n 名学生；%2 个程序中有 %1 个过关</numerusform>
        </translation>
    </message>
    <message>
        <source>most common failure in %1: %2</source>
        <translation>%1 中最常见的失败原因：%2</translation>
    </message>
    <message>
        <source>Mark a class&apos;s programs.</source>
        <translation>批改全班的程序。</translation>
    </message>
    <message>
        <source>Holds each student&apos;s .mwwork file, or &lt;student&gt;/&lt;level name&gt;.bot. It may also be one such file.</source>
        <translation>存放每名学生的 .mwwork 文件，或 &lt;学生&gt;/&lt;关卡名称&gt;.bot。也可以只是一个这样的文件。</translation>
    </message>
    <message>
        <source>Write a grid of stars, with a row for each student.</source>
        <translation>写出星星统计表，每名学生占一行。</translation>
    </message>
    <message>
        <source>The table to write.</source>
        <translation>要写入的表格。</translation>
    </message>
    <message>
        <source>No small change was found that makes the program win.</source>
        <translation>没有找到能让程序过关的小改动。</translation>
    </message>
    <message>
        <source>The program wins already.</source>
        <translation>这个程序已经能过关了。</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n edit(s). The first: %1</source>
        <translation>
            <numerusform>需要改 %n 处。第一处：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the smallest repair that makes a program win.</source>
        <translation>找出让程序过关的最小改动。</translation>
    </message>
    <message>
        <source>Write the repaired program to this file.</source>
        <translation>把改好的程序写入这个文件。</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>no start</source>
        <translation>没有起点</translation>
    </message>
    <message>
        <source>Tell what was read, and what had to be assumed.</source>
        <translation>说明读到了什么，以及哪些内容是推测的。</translation>
    </message>
    <message>
        <source>Start at this cell.</source>
        <translation>把这个格子作为起点。</translation>
    </message>
    <message>
        <source>Make this cell the only goal.</source>
        <translation>把这个格子作为唯一的终点。</translation>
    </message>
    <message>
        <source>The characters of a text maze that are walls; for a picture, dark or light.</source>
        <translation>文本迷宫中表示墙的字符；如果是图片，则为 dark 或 light。</translation>
    </message>
    <message>
        <source>In a picture, grey values below N (1 to 255) are dark.</source>
        <translation>在图片中，灰度值低于 N（1 到 255）的算作深色。</translation>
    </message>
    <message>
        <source>Read only these pixels of a picture, or these cells of a table.</source>
        <translation>只读取图片中的这些像素，或表格中的这些单元格。</translation>
    </message>
    <message>
        <source>The maze in a picture has this many cells.</source>
        <translation>图片中迷宫的格子数。</translation>
    </message>
    <message>
        <source>Of a pack, only the level with this name.</source>
        <translation>只使用关卡包中叫这个名称的关卡。</translation>
    </message>
    <message>
        <source>Also allow these commands and controls, parted by commas, or all.</source>
        <translation>另外允许这些指令和控制结构，用英文逗号分隔，或者写 all。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Time for each level (default %1).</source>
        <translation>每个关卡可用的时间（默认 %1）。</translation>
    </message>
    <message>
        <source>Replace a file that holds something else.</source>
        <translation>替换已有别的内容的文件。</translation>
    </message>
    <message>
        <source>%1 is given twice, as %2 and as %3</source>
        <translation>%1 指定了两次，分别是 %2 和 %3</translation>
    </message>
    <message>
        <source>%1 has no effect here: %2</source>
        <translation>%1 在这里不起作用：%2</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>必须指定 %1</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not %4</source>
        <translation>--%1 必须是 %2 到 %3 之间的整数，不能是 %4</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not %4</source>
        <translation>--%1 必须是 %2 到 %3 之间的数，不能是 %4</translation>
    </message>
    <message>
        <source>--seconds must be above 0 and at most 1000000, not %1</source>
        <translation>--seconds 必须大于 0 且不超过 1000000，不能是 %1</translation>
    </message>
    <message>
        <source>an argument is missing; see --help</source>
        <translation>缺少一个参数；请查看 --help</translation>
    </message>
    <message>
        <source>%1 is one argument too many; see --help</source>
        <translation>%1 是多余的参数；请查看 --help</translation>
    </message>
    <message>
        <source>%1: the output would replace an input</source>
        <translation>%1：输出会覆盖一个输入文件</translation>
    </message>
    <message>
        <source>--%1 must be %2, not %3</source>
        <translation>--%1 必须是 %2，不能是 %3</translation>
    </message>
    <message>
        <source>--wall had no effect, because for a picture it must be dark or light.</source>
        <translation>--wall 没有起作用，因为对于图片，它必须是 dark 或 light。</translation>
    </message>
    <message>
        <source>--%1 had no effect, because this file is no picture, and no grid of characters or numbers.</source>
        <translation>--%1 没有起作用，因为这个文件不是图片，也不是由字符或数字组成的网格。</translation>
    </message>
    <message>
        <source>--%1 had no effect, because this file is no picture.</source>
        <translation>--%1 没有起作用，因为这个文件不是图片。</translation>
    </message>
    <message>
        <source>--level had no effect, because this file is no pack.</source>
        <translation>--level 没有起作用，因为这个文件不是关卡包。</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1: the pack has %2 levels; choose one with --level</source>
        <translation>%1：这个关卡包有 %2 个关卡；请用 --level 选择一个</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 facing %3, after %n command(s)</source>
        <translation>
            <numerusform>%1，位置 %2，朝向 %3，执行了 %n 条指令</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n 块积木</numerusform>
        </translation>
    </message>
    <message>
        <source> (the limit is %1)</source>
        <translation>（上限是 %1）</translation>
    </message>
    <message>
        <source>maze %1: %2</source>
        <translation>迷宫 %1：%2</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not %3</source>
        <translation>--%1 必须是 %2 之一，不能是 %3</translation>
    </message>
    <message>
        <source>Usage: mazewright-cli SUBCOMMAND [options]
</source>
        <translation>用法：mazewright-cli 子命令 [选项]
</translation>
    </message>
    <message>
        <source>
Each has --help. The word campaign in place of a file names the built-in pack.
Exit codes: 0 for yes, 1 for no, 2 for bad usage or input.</source>
        <translation>
每个子命令都有 --help。用 campaign 代替文件名，就表示内置的关卡包。
退出码：0 表示是，1 表示否，2 表示用法或输入有误。</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of messages, of the course and of what is printed, such as en, es or zh_CN.</source>
        <translation>消息、课程和打印内容所用的语言，例如 en、es 或 zh_CN。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示这份帮助。</translation>
    </message>
    <message>
        <source>Usage: mazewright-cli %1 %2 [options]
%3</source>
        <translation>用法：mazewright-cli %1 %2 [选项]
%3</translation>
    </message>
    <message>
        <source>
Example:
  mazewright-cli %1 %2</source>
        <translation>
示例：
  mazewright-cli %1 %2</translation>
    </message>
    <message>
        <source>name a subcommand: %1; or see --help</source>
        <translation>请指定一个子命令：%1；或查看 --help</translation>
    </message>
    <message>
        <source>subcommand</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>--%1 must be a colour such as navy or #204080, not %2</source>
        <translation>--%1 必须是一种颜色，例如 navy 或 #204080，不能是 %2</translation>
    </message>
    <message>
        <source>Draw only the walls, with a gap at each end on the outline.</source>
        <translation>只画墙，并在位于轮廓上的起点和终点处各留一个缺口。</translation>
    </message>
    <message>
        <source>Draw in black and white.</source>
        <translation>画成黑白的。</translation>
    </message>
    <message>
        <source>Of a thin wall, as a share of a cell, from 1 to 60 (default: 12.5).</source>
        <translation>薄墙的厚度，按占格子的百分比计，从 1 到 60（默认：12.5）。</translation>
    </message>
    <message>
        <source>round or square.</source>
        <translation>round（圆角）或 square（直角）。</translation>
    </message>
    <message>
        <source>Such as navy or #204080.</source>
        <translation>例如 navy 或 #204080。</translation>
    </message>
    <message>
        <source>Of a PDF: a3, a4, a5, letter, or inches such as 6x9 (default: by LC_PAPER).</source>
        <translation>PDF 的纸张：a3、a4、a5、letter，或英寸尺寸，例如 6x9（默认：由 LC_PAPER 决定）。</translation>
    </message>
    <message>
        <source>The colour of the paper.</source>
        <translation>纸张的颜色。</translation>
    </message>
    <message>
        <source>Draw the solution.</source>
        <translation>画出解法。</translation>
    </message>
    <message>
        <source>With --plain, show where to go in and out.</source>
        <translation>与 --plain 一起使用，标出入口和出口。</translation>
    </message>
    <message>
        <source>Millimetres along the maze&apos;s longer side.</source>
        <translation>迷宫长边的毫米数。</translation>
    </message>
    <message>
        <source>In SVG, give the walls as closed outlines, for a cutter.</source>
        <translation>在 SVG 中把墙画成闭合轮廓，供切割机使用。</translation>
    </message>
    <message>
        <source>the output is no PDF</source>
        <translation>输出的不是 PDF</translation>
    </message>
    <message>
        <source>the output is no SVG</source>
        <translation>输出的不是 SVG</translation>
    </message>
    <message>
        <source>a cutter gets only the edges of the walls</source>
        <translation>给切割机的只有墙的边缘</translation>
    </message>
    <message>
        <source>it goes with --plain</source>
        <translation>它要和 --plain 一起使用</translation>
    </message>
    <message>
        <source>Wrote %1, with the module mazewright.py beside it.</source>
        <translation>已写入 %1，模块 mazewright.py 就在它旁边。</translation>
    </message>
    <message>
        <source>Write a program as Python, to run with the subcommand bot.</source>
        <translation>把程序写成 Python，以便用子命令 bot 运行。</translation>
    </message>
    <message>
        <source>The Python file.</source>
        <translation>Python 文件。</translation>
    </message>
    <message>
        <source>--tiles takes %1 or all, not %2</source>
        <translation>--tiles 可以是 %1 或 all，不能是 %2</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to 2^64 - 1, not %1</source>
        <translation>--seed 必须是 0 到 2^64 - 1 之间的整数，不能是 %1</translation>
    </message>
    <message>
        <source>--mask gives the outline</source>
        <translation>轮廓已由 --mask 指定</translation>
    </message>
    <message>
        <source>--text gives the outline</source>
        <translation>轮廓已由 --text 指定</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>Of the cells: %1.</source>
        <translation>格子的形状：%1。</translation>
    </message>
    <message>
        <source>In rooms. For a circle, the number of rings.</source>
        <translation>以房间数计。圆形迷宫则为环数。</translation>
    </message>
    <message>
        <source>The same seed gives the same maze (default: any).</source>
        <translation>相同的种子生成相同的迷宫（默认：随机）。</translation>
    </message>
    <message>
        <source>lines (default) or blocks.</source>
        <translation>lines（默认）或 blocks。</translation>
    </message>
    <message>
        <source>The share of dead ends to open.</source>
        <translation>要打通的死胡同所占的比例。</translation>
    </message>
    <message>
        <source>How often passages cross over and under each other.</source>
        <translation>通道上下交叉的频繁程度。</translation>
    </message>
    <message>
        <source>corners (default), sides, edge (far apart, on the outline) or farthest.</source>
        <translation>corners（默认）、sides、edge（在轮廓上，相距较远）或 farthest。</translation>
    </message>
    <message>
        <source>Aim for this difficulty, from 1 to 10.</source>
        <translation>目标难度，从 1 到 10。</translation>
    </message>
    <message>
        <source>Make a puzzle with items: easy, medium or hard.</source>
        <translation>生成带道具的谜题：easy、medium 或 hard。</translation>
    </message>
    <message>
        <source>Have the puzzle use these, parted by commas: %1, or all.</source>
        <translation>让谜题使用这些机关，用英文逗号分隔：%1，或者写 all。</translation>
    </message>
    <message>
        <source>Fill one of these: %1.</source>
        <translation>填满以下轮廓之一：%1。</translation>
    </message>
    <message>
        <source>Fill the letters of these words.</source>
        <translation>填满这些文字的笔画。</translation>
    </message>
    <message>
        <source>Fill the dark part of this picture.</source>
        <translation>填满这张图片的深色部分。</translation>
    </message>
    <message>
        <source>Make a maze under the rules of micromouse contests.</source>
        <translation>按电脑鼠竞赛的规则生成迷宫。</translation>
    </message>
    <message>
        <source>Make N mazes, with rising seeds.</source>
        <translation>生成 N 个迷宫，种子依次递增。</translation>
    </message>
    <message>
        <source>for a circle, --%1 is the number of rings, such as 12, not %2</source>
        <translation>对于圆形迷宫，--%1 是环数，例如 12，不能是 %2</translation>
    </message>
    <message>
        <source>--%1 must be like 20x15, not %2</source>
        <translation>--%1 必须写成 20x15 这样，不能是 %2</translation>
    </message>
    <message>
        <source>it goes with --contest</source>
        <translation>它要和 --contest 一起使用</translation>
    </message>
    <message>
        <source>the rules of the contest settle that</source>
        <translation>这一项已由竞赛规则确定</translation>
    </message>
    <message>
        <source>a contest maze has 16x16 cells, not %1</source>
        <translation>竞赛迷宫是 16x16 格，不能是 %1</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>a level</source>
        <translation>一个关卡</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>一个关卡包</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>一段回放</translation>
    </message>
    <message>
        <source>a student&apos;s work</source>
        <translation>一份学生作业</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>一个程序</translation>
    </message>
    <message>
        <source>a Python program</source>
        <translation>一个 Python 程序</translation>
    </message>
    <message>
        <source>a table of results</source>
        <translation>一张结果表</translation>
    </message>
    <message>
        <source>another kind of file</source>
        <translation>另一种文件</translation>
    </message>
    <message>
        <source>%1: it holds %2; add --force to replace it</source>
        <translation>%1：里面是%2；要替换它，请加上 --force</translation>
    </message>
    <message>
        <source>something that cannot be read</source>
        <translation>无法读取的内容</translation>
    </message>
    <message>
        <source>other mazes or another title</source>
        <translation>别的迷宫或别的标题</translation>
    </message>
    <message>
        <source>%1: the recording claims another end: %2 at %3</source>
        <translation>%1：录制文件里记的是另一种结局：%2，位置 %3</translation>
    </message>
    <message>
        <source>Play a recording again, and check its end.</source>
        <translation>重放一段录制内容，并核对它的结局。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Run a program once from the start; - reads it from standard input.</source>
        <translation>从起点运行一次程序；写 - 表示从标准输入读取程序。</translation>
    </message>
    <message>
        <source>trying %1 blocks</source>
        <translation>正在尝试 %1 块积木</translation>
    </message>
    <message>
        <source>; none has fewer than %1</source>
        <translation>；不可能少于 %1 块</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1，最少指令数 %2</translation>
    </message>
    <message>
        <source>-o takes the program of one level, and there are several</source>
        <translation>-o 只能保存一个关卡的程序，而这里有多个关卡</translation>
    </message>
    <message>
        <source>Find par, or the smallest program.</source>
        <translation>求出最少指令数，或找出最小的程序。</translation>
    </message>
    <message>
        <source>Write the program to this file.</source>
        <translation>把程序写入这个文件。</translation>
    </message>
    <message>
        <source>Find the program with the fewest blocks.</source>
        <translation>找出积木最少的程序。</translation>
    </message>
    <message>
        <source>%1: a worksheet&apos;s name must end in .pdf</source>
        <translation>%1：练习纸的文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>要写入的 PDF。</translation>
    </message>
    <message>
        <source>Add answer pages.</source>
        <translation>加上答案页。</translation>
    </message>
    <message>
        <source>Mazes on a page, from 1 to 6.</source>
        <translation>每页的迷宫数，从 1 到 6。</translation>
    </message>
    <message>
        <source>a4 or letter (default: by your locale).</source>
        <translation>a4 或 letter（默认：由你的区域设置决定）。</translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation>每页的标题。</translation>
    </message>
    <message>
        <source>Make printable sheets of levels, or of new mazes.</source>
        <translation>用关卡或新迷宫制作可打印的练习纸。</translation>
    </message>
    <message>
        <source>Edit mazes, and program a bot to solve them.</source>
        <translation>编辑迷宫，再给机器人编程，让它走出迷宫。</translation>
    </message>
    <message>
        <source>Open the files in Edit.</source>
        <translation>在编辑模式中打开文件。</translation>
    </message>
    <message>
        <source>Append what happens in play to FILE, as JSON lines.</source>
        <translation>把游玩时发生的事以每行一条 JSON 的形式追加到 FILE。</translation>
    </message>
    <message>
        <source>Levels, packs, replays or mazes to open.</source>
        <translation>要打开的关卡、关卡包、回放或迷宫。</translation>
    </message>
    <message>
        <source>--log is given twice</source>
        <translation>--log 指定了两次</translation>
    </message>
    <message>
        <source>a Word file</source>
        <translation>Word 文件</translation>
    </message>
    <message>
        <source>a word processor&apos;s file</source>
        <translation>文字处理软件的文件</translation>
    </message>
    <message>
        <source>an RTF file</source>
        <translation>RTF 文件</translation>
    </message>
    <message>
        <source>a PDF file</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>a zip file</source>
        <translation>zip 压缩包</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1：无法写入</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>文件会超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>a worker cannot start: %1</source>
        <translation>无法启动后台任务：%1</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>未知的%1 %2；你想写的可能是 %3</translation>
    </message>
    <message>
        <source>unknown %1 %2; use one of %3</source>
        <translation>未知的%1 %2；请使用 %3 之一</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>未知的%1 %2</translation>
    </message>
    <message>
        <source>There is no start.</source>
        <translation>没有起点。</translation>
    </message>
    <message>
        <source>There is neither a goal nor a gem.</source>
        <translation>既没有终点，也没有宝石。</translation>
    </message>
    <message>
        <source>Time ran out before the maze was searched.</source>
        <translation>迷宫还没搜索完，时间就用完了。</translation>
    </message>
    <message>
        <source>The %1 at %2 has no twin. Place one more.</source>
        <translation>%2 处的%1 没有配对。请再放一个。</translation>
    </message>
    <message>
        <source>The %1 at %2 is one too many. A portal has exactly one twin.</source>
        <translation>%2 处的%1 是多余的。传送门必须正好两个一对。</translation>
    </message>
    <message>
        <source>The %1 at %2 has no key.</source>
        <translation>%2 处的%1没有钥匙。</translation>
    </message>
    <message>
        <source>The %1 at %2 is out of reach.</source>
        <translation>%2 处的%1无法到达。</translation>
    </message>
    <message numerus="yes">
        <source>Out of reach besides: %n item(s).</source>
        <translation>
            <numerusform>另外还有 %n 个道具无法到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sealed off: %1, the first at %2.</source>
        <translation>被封住的有：%1，第一个在 %2。</translation>
    </message>
    <message>
        <source>The search ran out of time or memory before it found a route or ruled one out.</source>
        <translation>搜索用完了时间或内存，既没找到路线，也没能确定无路可走。</translation>
    </message>
    <message>
        <source>No single run wins with the allowed commands.</source>
        <translation>用允许的指令，无法一次运行就过关。</translation>
    </message>
    <message numerus="yes">
        <source>Too little ammo: the level cannot be won with %n shot(s).</source>
        <translation>
            <numerusform>弹药太少：只有 %n 发子弹无法过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before every checkpoint was tried.</source>
        <translation>还没试完所有存档点，时间就用完了。</translation>
    </message>
    <message>
        <source>From the checkpoint at %1 the level can no longer be won.</source>
        <translation>从 %1 处的存档点出发，就再也无法过关了。</translation>
    </message>
    <message>
        <source>The stored solution has an error: %1.</source>
        <translation>保存的解法有错误：%1。</translation>
    </message>
    <message>
        <source>Time ran out before the stored solution ended.</source>
        <translation>保存的解法还没运行完，时间就用完了。</translation>
    </message>
    <message>
        <source>The stored solution no longer wins: it ends as &apos;%1&apos; at %2.</source>
        <translation>保存的解法已经不能过关了：它在 %2 处结束，结果是“%1”。</translation>
    </message>
    <message>
        <source>The stored solution has %1 blocks, over the limit of %2.</source>
        <translation>保存的解法有 %1 块积木，超过了 %2 块的上限。</translation>
    </message>
    <message numerus="yes">
        <source>No program wins within the limit of %n block(s).</source>
        <translation>
            <numerusform>在 %n 块积木的上限内，没有程序能过关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short search found no program within the limit of %n block(s). Store a solution to show that there is one.</source>
        <translation>
            <numerusform>快速搜索没有找到不超过 %n 块积木上限的程序。请保存一个解法，证明这样的程序存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>迷宫 %1：%2</translation>
    </message>
    <message>
        <source>Without a block limit, only the first maze is played.</source>
        <translation>没有积木上限时，只会玩第一个迷宫。</translation>
    </message>
    <message>
        <source>The portals at %1 and %2 are needless: par is the same without them.</source>
        <translation>%1 和 %2 处的传送门是多余的：没有它们，最少指令数也一样。</translation>
    </message>
    <message>
        <source>The %1 at %2 is needless: par is the same without it.</source>
        <translation>%2 处的%1是多余的：没有它，最少指令数也一样。</translation>
    </message>
    <message numerus="yes">
        <source>Needless besides: %n item(s).</source>
        <translation>
            <numerusform>另外还有 %n 个道具是多余的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before the level was tried without each key, lever, crate and portal.</source>
        <translation>还没逐个试完去掉钥匙、拉杆、箱子和传送门的情况，时间就用完了。</translation>
    </message>
    <message numerus="yes">
        <source>A player can get stuck for good in %n command(s).</source>
        <translation>
            <numerusform>玩家用 %n 条指令就可能彻底卡住。</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before every shorter way was ruled out.</source>
        <translation>还没排除所有更短的走法，时间就用完了。</translation>
    </message>
    <message>
        <source>Time ran out before it was known whether a player can get stuck.</source>
        <translation>还没弄清玩家会不会卡住，时间就用完了。</translation>
    </message>
    <message>
        <source>Time ran out before a change that would help was found.</source>
        <translation>还没找到有用的改动，时间就用完了。</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>很简单</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>很困难</translation>
    </message>
    <message>
        <source>%1 of 10, %2</source>
        <translation>%1（最高 10），%2</translation>
    </message>
    <message>
        <source>Allowing %1 would solve this.</source>
        <translation>允许 %1 就能解决这个问题。</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>One more shot would solve this.</source>
        <translation>再多一发子弹就能解决这个问题。</translation>
    </message>
    <message>
        <source>%1 more shots would solve this.</source>
        <translation>再多 %1 发子弹就能解决这个问题。</translation>
    </message>
    <message numerus="yes">
        <source>Give %n shot(s)</source>
        <translation>
            <numerusform>给 %n 发子弹</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 处的%1</translation>
    </message>
    <message>
        <source>the thin wall between %1 and %2</source>
        <translation>%1 和 %2 之间的薄墙</translation>
    </message>
    <message>
        <source>Removing %1 would solve this.</source>
        <translation>移除 %1就能解决这个问题。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>A level that asks for a guess needs a goal. Put it where the starter code stops.</source>
        <translation>让玩家猜位置的关卡需要一个终点。请把它放在初始代码停下的地方。</translation>
    </message>
    <message>
        <source>The starter code must come to its end, so that a player can guess where it stops.</source>
        <translation>初始代码必须能运行结束，玩家才能猜它停在哪里。</translation>
    </message>
    <message>
        <source>The starter code stops at %1, so put the goal there.</source>
        <translation>初始代码停在 %1，所以请把终点放在那里。</translation>
    </message>
    <message>
        <source>The starter code has an error: %1.</source>
        <translation>初始代码有错误：%1。</translation>
    </message>
    <message>
        <source>The task &apos;%1&apos; needs starter code.</source>
        <translation>任务“%1”需要初始代码。</translation>
    </message>
    <message>
        <source>The starter code of an example must win, within any block limit.</source>
        <translation>示例的初始代码必须能过关，而且不能超过积木上限。</translation>
    </message>
    <message>
        <source>Starter code that is to be made shorter must win.</source>
        <translation>要让玩家改短的初始代码必须能过关。</translation>
    </message>
    <message>
        <source>The starter code wins already, so the player has nothing to do.</source>
        <translation>初始代码已经能过关了，玩家没有事可做。</translation>
    </message>
    <message>
        <source>A medal goes by blocks, so the level needs a block limit.</source>
        <translation>奖牌按积木数颁发，所以关卡需要设置积木上限。</translation>
    </message>
    <message numerus="yes">
        <source>No program wins with the %n block(s) that the medal asks for.</source>
        <translation>
            <numerusform>奖牌要求只用 %n 块积木，但没有这样的程序能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal must be the four cells in the centre.</source>
        <translation>终点必须是中央的四个格子。</translation>
    </message>
    <message>
        <source>The centre must have no wall inside it.</source>
        <translation>中央区域内部不能有墙。</translation>
    </message>
    <message numerus="yes">
        <source>The centre has %n entrance(s), and must have exactly one.</source>
        <translation>
            <numerusform>中央区域有 %n 个入口，但必须正好有一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>A contest</source>
        <translation>竞赛</translation>
    </message>
    <message>
        <source>A contest maze has 16×16 cells, and this one has %1×%2.</source>
        <translation>竞赛迷宫是 16×16 格，而这个迷宫是 %1×%2 格。</translation>
    </message>
    <message>
        <source>A contest maze holds nothing but thin walls, its start and its goal.</source>
        <translation>竞赛迷宫里只能有薄墙、起点和终点。</translation>
    </message>
    <message>
        <source>The border has a gap at %1.</source>
        <translation>外墙在 %1 处有缺口。</translation>
    </message>
    <message>
        <source>The start must be the bottom left cell, facing up.</source>
        <translation>起点必须是左下角的格子，并且朝上。</translation>
    </message>
    <message>
        <source>The bottom left cell must have a wall on its right.</source>
        <translation>左下角格子的右边必须有墙。</translation>
    </message>
    <message>
        <source>The post at the top left corner of %1 touches no wall.</source>
        <translation>%1 左上角的立柱没有连着任何墙。</translation>
    </message>
    <message>
        <source>No route leads from the start to the centre.</source>
        <translation>从起点到中央没有路线。</translation>
    </message>
    <message>
        <source>There must be more than one route to the centre.</source>
        <translation>通往中央的路线必须不止一条。</translation>
    </message>
    <message>
        <source>A bot that follows the left wall reaches the centre.</source>
        <translation>沿着左边的墙走的机器人能到达中央。</translation>
    </message>
    <message>
        <source>A bot that follows the right wall reaches the centre.</source>
        <translation>沿着右边的墙走的机器人能到达中央。</translation>
    </message>
    <message>
        <source>Warning: bots for mms assume that they start at the bottom left, facing up, and that the goal is the centre. That is not so in this maze.</source>
        <translation>警告：为 mms 编写的机器人会假定自己从左下角朝上出发，而且终点在中央。这个迷宫不是这样。</translation>
    </message>
    <message>
        <source>Flipping or rotating</source>
        <translation>翻转或旋转</translation>
    </message>
    <message>
        <source>Changing the size</source>
        <translation>改变大小</translation>
    </message>
    <message>
        <source>Copying cells</source>
        <translation>复制格子</translation>
    </message>
    <message>
        <source>The block style</source>
        <translation>方块样式</translation>
    </message>
    <message>
        <source>Only a maze of blocks with an odd width and height, and no thin walls, converts to thin walls.</source>
        <translation>只有宽和高都是奇数、而且没有薄墙的方块迷宫，才能转换成薄墙迷宫。</translation>
    </message>
    <message>
        <source>The chalk mark at %1 lies where a thin wall would be.</source>
        <translation>%1 处的粉笔记号正好在要变成薄墙的位置上。</translation>
    </message>
    <message>
        <source>The %1 at %2 stands where a thin wall would be, with no free cell beside it.</source>
        <translation>%2 处的%1正好在要变成薄墙的位置上，旁边也没有空格子。</translation>
    </message>
    <message>
        <source>expected a cell&apos;s position and four values of 0 or 1</source>
        <translation>这里应是一个格子的位置，以及四个为 0 或 1 的值</translation>
    </message>
    <message>
        <source>no line holds a cell&apos;s position and four values of 0 or 1</source>
        <translation>没有一行包含格子的位置以及四个为 0 或 1 的值</translation>
    </message>
    <message>
        <source>the table lists %1 cells, but a maze of %2×%3 has %4</source>
        <translation>表格列出了 %1 个格子，但 %2×%3 的迷宫有 %4 个</translation>
    </message>
    <message>
        <source>the cell %1,%2 is listed twice or lies outside the maze</source>
        <translation>格子 %1,%2 列出了两次，或者在迷宫外面</translation>
    </message>
    <message>
        <source>The start is the bottom right cell and the goal the top left, as in pyamaze.</source>
        <translation>和 pyamaze 一样，起点是右下角的格子，终点是左上角的格子。</translation>
    </message>
    <message>
        <source>the file holds no maze: every cell is a wall</source>
        <translation>文件里没有迷宫：每个格子都是墙</translation>
    </message>
    <message>
        <source>give the ends with --from and --to</source>
        <translation>请用 --from 和 --to 指定起点和终点</translation>
    </message>
    <message>
        <source>The %1 on the last floor cell was read as the goal.</source>
        <translation>最后一个地板格上的 %1 被当作终点。</translation>
    </message>
    <message>
        <source>The %1 at %2 was read as the start.</source>
        <translation>%2 处的 %1 被当作起点。</translation>
    </message>
    <message numerus="yes">
        <source>it is not clear what the %n mark(s) in the maze stand for, such as the %1 at %2</source>
        <translation>
            <numerusform>不清楚迷宫里的 %n 个标记表示什么，例如 %2 处的 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 was read as the goal.</source>
        <translation>%2 处的 %1 被当作终点。</translation>
    </message>
    <message numerus="yes">
        <source>Read %n other mark(s) as floor.</source>
        <translation>
            <numerusform>另有 %n 个标记被当作地板。</numerusform>
        </translation>
    </message>
    <message>
        <source>the file gives a start and a goal, but they do not lie on floor</source>
        <translation>文件给出了起点和终点，但它们不在地板上</translation>
    </message>
    <message>
        <source>the file gives a start and a goal, but does not say whether the row or the column comes first</source>
        <translation>文件给出了起点和终点，但没有说明行和列哪个在前</translation>
    </message>
    <message>
        <source>The numbers beside the maze were read as its start, %1, and its goal, %2.</source>
        <translation>迷宫旁边的数字被当作起点 %1 和终点 %2。</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the other end, %1.</source>
        <translation>没有标出终点，所以把另一端 %1 作为终点。</translation>
    </message>
    <message>
        <source>No start is marked, so it is the other end, %1.</source>
        <translation>没有标出起点，所以把另一端 %1 作为起点。</translation>
    </message>
    <message>
        <source>No start is marked, so it is the gap in the border at %1.</source>
        <translation>没有标出起点，所以把外墙在 %1 处的缺口作为起点。</translation>
    </message>
    <message>
        <source>No start is marked, so it is the bottom left cell, %1.</source>
        <translation>没有标出起点，所以把左下角的格子 %1 作为起点。</translation>
    </message>
    <message>
        <source>No start is marked, so it is the first floor cell, %1.</source>
        <translation>没有标出起点，所以把第一个地板格 %1 作为起点。</translation>
    </message>
    <message>
        <source>No goal is marked, so the centre is a guess. In contests on 32×32 cells, the goal can be anywhere.</source>
        <translation>没有标出终点，所以猜测它在中央。在 32×32 格的竞赛中，终点可以在任何地方。</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the centre, as in micromouse contests.</source>
        <translation>没有标出终点，所以像电脑鼠竞赛那样，把中央作为终点。</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the gap in the border at %1.</source>
        <translation>没有标出终点，所以把外墙在 %1 处的缺口作为终点。</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the last floor cell, %1.</source>
        <translation>没有标出终点，所以把最后一个地板格 %1 作为终点。</translation>
    </message>
    <message>
        <source>--from and --to name the same cell, %1</source>
        <translation>--from 和 --to 指定的是同一个格子 %1</translation>
    </message>
    <message>
        <source>%1 %2 is outside the maze of %3×%4 cells</source>
        <translation>%1 %2 在这个 %3×%4 格的迷宫外面</translation>
    </message>
    <message>
        <source>%1 %2 needs floor, but that cell is: %3</source>
        <translation>%1 %2 必须是地板，但那个格子是：%3</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>这里应是一个 JSON 对象</translation>
    </message>
    <message>
        <source>&apos;format&apos; must be &apos;%1&apos;, not %2</source>
        <translation>“format”必须是“%1”，不能是 %2</translation>
    </message>
    <message>
        <source>&apos;version&apos; is missing</source>
        <translation>缺少“version”</translation>
    </message>
    <message>
        <source>version %1 is newer than this Mazewright, which reads version %2</source>
        <translation>版本 %1 太新了，这个 Mazewright 读取的是版本 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes</source>
        <translation>“%1”必须是带引号的文本</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false</source>
        <translation>“%1”必须是 true 或 false</translation>
    </message>
    <message>
        <source>each entry of &apos;%1&apos; must be text in quotes</source>
        <translation>“%1”的每一项都必须是带引号的文本</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list in square brackets</source>
        <translation>“%1”必须是用方括号括起来的列表</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>这里应是 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>这里应是带引号的名称</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message numerus="yes">
        <source>has %n row(s), but the maze has %1</source>
        <translation>
            <numerusform>有 %n 行，但迷宫有 %1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 must be text in quotes</source>
        <translation>第 %1 行必须是带引号的文本</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, but the first row of tiles has %3</source>
        <translation>第 %1 行有 %2 个格子，但第一行图块有 %3 个</translation>
    </message>
    <message>
        <source>unknown character %1 at %2; use one of %3</source>
        <translation>%2 处有未知的字符 %1；请使用 %3 之一</translation>
    </message>
    <message>
        <source>each mark must be a pair of numbers, such as [3, 0]</source>
        <translation>每个记号都必须是一对数字，例如 [3, 0]</translation>
    </message>
    <message>
        <source>the mark at %1 lies outside the maze</source>
        <translation>%1 处的记号在迷宫外面</translation>
    </message>
    <message>
        <source>each gap must be a cell and a side, such as [0, 0, &quot;left&quot;]</source>
        <translation>每个缺口都必须写成一个格子加一条边，例如 [0, 0, &quot;left&quot;]</translation>
    </message>
    <message numerus="yes">
        <source>row %1 must be text of %n character(s)</source>
        <translation>
            <numerusform>第 %1 行必须是含 %n 个字符的文本</numerusform>
        </translation>
    </message>
    <message>
        <source>the lesson is longer than the limit of %1 characters</source>
        <translation>讲解超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the level has more hints than the limit of %1</source>
        <translation>关卡的提示超过了 %1 条的上限</translation>
    </message>
    <message>
        <source>The key %1 is not known. It is kept when saving.</source>
        <translation>不认识键 %1。保存时会保留它。</translation>
    </message>
    <message>
        <source>there is a start at %1 and another at %2; a maze has one</source>
        <translation>%1 处有一个起点，%2 处又有一个；一个迷宫只能有一个起点</translation>
    </message>
    <message>
        <source>the level has more mazes than the limit of %1</source>
        <translation>关卡的迷宫超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>a pack holds from 1 to %1 levels, not %2</source>
        <translation>一个关卡包可以有 1 到 %1 个关卡，不能是 %2 个</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>the level name %1 cannot be a file&apos;s name</source>
        <translation>关卡名称 %1 不能用作文件名</translation>
    </message>
    <message>
        <source>two levels have the name %1</source>
        <translation>有两个关卡的名称都是 %1</translation>
    </message>
    <message>
        <source>the place of the start</source>
        <translation>起点的位置</translation>
    </message>
    <message>
        <source>the place of the goal</source>
        <translation>终点的位置</translation>
    </message>
    <message numerus="yes">
        <source>%n thin wall(s)</source>
        <translation>
            <numerusform>%n 面薄墙</numerusform>
        </translation>
    </message>
    <message>
        <source>which cells are goals</source>
        <translation>哪些格子是终点的信息</translation>
    </message>
    <message>
        <source>its size and par (it becomes %1×%2 cells)</source>
        <translation>原来的大小和最少指令数（会变成 %1×%2 格）</translation>
    </message>
    <message>
        <source>the way the bot faces</source>
        <translation>机器人的朝向</translation>
    </message>
    <message>
        <source>the allowed commands</source>
        <translation>允许的指令</translation>
    </message>
    <message>
        <source>the allowed controls</source>
        <translation>允许的控制结构</translation>
    </message>
    <message>
        <source>the allowed conditions</source>
        <translation>允许的条件</translation>
    </message>
    <message>
        <source>the chalk marks</source>
        <translation>粉笔记号</translation>
    </message>
    <message>
        <source>the ammo limit</source>
        <translation>弹药上限</translation>
    </message>
    <message>
        <source>the block limit</source>
        <translation>积木上限</translation>
    </message>
    <message>
        <source>the rule of one run</source>
        <translation>一次过关的规则</translation>
    </message>
    <message>
        <source>the lesson, task and hints</source>
        <translation>讲解、任务和提示</translation>
    </message>
    <message>
        <source>the stored solution</source>
        <translation>保存的解法</translation>
    </message>
    <message>
        <source>the other mazes</source>
        <translation>其他迷宫</translation>
    </message>
    <message>
        <source>the keys %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>a .maz file holds at most 32×32 cells, and this maze has %1×%2</source>
        <translation>.maz 文件最多能存 32×32 格，而这个迷宫有 %1×%2 格</translation>
    </message>
    <message>
        <source>the map has more rows than the header&apos;s height of %1</source>
        <translation>地图的行数超过了文件头中的高度 %1</translation>
    </message>
    <message>
        <source>unknown character %1</source>
        <translation>未知的字符 %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header&apos;s width is %2</source>
        <translation>这一行有 %1 个格子，但文件头中的宽度是 %2</translation>
    </message>
    <message numerus="yes">
        <source>the map has %n row(s), but the header&apos;s height is %1</source>
        <translation>
            <numerusform>地图有 %n 行，但文件头中的高度是 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Water, which cannot be entered from land, was read as wall.</source>
        <translation>水域无法从陆地进入，所以被当作墙。</translation>
    </message>
    <message>
        <source>this is a student&apos;s work, and holds no level to open; its name should end in .mwwork</source>
        <translation>这是学生作业，里面没有可打开的关卡；它的文件名应以 .mwwork 结尾</translation>
    </message>
    <message>
        <source>either the dark or the light parts of the picture could be the walls</source>
        <translation>图片的深色部分和浅色部分都可能是墙</translation>
    </message>
    <message>
        <source>say which with --wall dark or --wall light</source>
        <translation>请用 --wall dark 或 --wall light 说明是哪一种</translation>
    </message>
    <message>
        <source>no maze of squares was found in the picture</source>
        <translation>图片中没有找到方格迷宫</translation>
    </message>
    <message>
        <source>if it holds one, say where with --crop and how many cells it has with --grid</source>
        <translation>如果图片里确实有迷宫，请用 --crop 指出位置，用 --grid 说明格子数</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in the picture could be wall or floor, the first at pixel %1</source>
        <translation>
            <numerusform>图片中有 %n 处分不清是墙还是地板，第一处在像素 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it is not clear which parts of the picture are walls</source>
        <translation>不清楚图片的哪些部分是墙</translation>
    </message>
    <message>
        <source>to take the likeliest reading, give --wall %1 --grid %2x%3, or choose a grey with --threshold</source>
        <translation>要采用最有可能的识别结果，请加上 --wall %1 --grid %2x%3，或用 --threshold 选择一个灰度值</translation>
    </message>
    <message>
        <source>--crop reaches outside the picture of %1×%2 pixels</source>
        <translation>--crop 超出了这张 %1×%2 像素的图片</translation>
    </message>
    <message>
        <source>Read the picture as thin walls around %1×%2 cells.</source>
        <translation>图片被识别为由薄墙围成的 %1×%2 个格子。</translation>
    </message>
    <message>
        <source>Read the picture as %1×%2 blocks, each %3 px wide.</source>
        <translation>图片被识别为 %1×%2 个方块，每个宽 %3 像素。</translation>
    </message>
    <message>
        <source>Its light parts were read as walls.</source>
        <translation>图片的浅色部分被当作墙。</translation>
    </message>
    <message>
        <source>The dark parts were read as walls, though they are most of the picture.</source>
        <translation>深色部分被当作墙，尽管它们占了图片的大部分。</translation>
    </message>
    <message>
        <source>It was straightened by %1°.</source>
        <translation>图片已旋转 %1° 摆正。</translation>
    </message>
    <message>
        <source>What stands outside the maze&apos;s outer wall was left out.</source>
        <translation>迷宫外墙以外的内容已被略去。</translation>
    </message>
    <message numerus="yes">
        <source>At %n place(s), the picture was unclear.</source>
        <translation>
            <numerusform>图片中有 %n 处不清楚。</numerusform>
        </translation>
    </message>
    <message>
        <source>the picture seems to hold more than one maze</source>
        <translation>图片里好像不止一个迷宫</translation>
    </message>
    <message>
        <source>choose one with --crop, as in --crop %1,%2,%3,%4</source>
        <translation>请用 --crop 选择一个，例如 --crop %1,%2,%3,%4</translation>
    </message>
    <message>
        <source>Colour that lies over the maze was read as floor.</source>
        <translation>盖在迷宫上的颜色被当作地板。</translation>
    </message>
    <message>
        <source>drawn mark</source>
        <translation>手绘标记</translation>
    </message>
    <message>
        <source>green mark</source>
        <translation>绿色标记</translation>
    </message>
    <message>
        <source>red mark</source>
        <translation>红色标记</translation>
    </message>
    <message>
        <source>coloured mark</source>
        <translation>彩色标记</translation>
    </message>
    <message>
        <source>the maze in the picture has fewer pixels than %1×%2 cells</source>
        <translation>图片中迷宫的像素太少，不够分成 %1×%2 格</translation>
    </message>
    <message>
        <source>the picture holds no maze: it is all one shade</source>
        <translation>图片里没有迷宫：整张图都是同一种深浅</translation>
    </message>
    <message>
        <source>a line of a program must be text in quotes</source>
        <translation>程序的每一行都必须是带引号的文本</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>expected north, east, south or west, not %1</source>
        <translation>这里应是 north、east、south 或 west，而不是 %1</translation>
    </message>
    <message>
        <source>the place (%1, %2) lies outside the world</source>
        <translation>位置 (%1, %2) 在这个世界外面</translation>
    </message>
    <message>
        <source>The world has code, which was left out and not run. It may add walls or things.</source>
        <translation>这个世界带有代码，代码已被略去，没有运行。这些代码可能会添加墙或物品。</translation>
    </message>
    <message>
        <source>Its ground, its obstacles, and what is to be built or put down were left out.</source>
        <translation>它的地面、障碍物，以及要建造或放下的东西都已被略去。</translation>
    </message>
    <message>
        <source>Its objects were read as gems.</source>
        <translation>它的物品被当作宝石。</translation>
    </message>
    <message>
        <source>Of several starts or goals, one was taken.</source>
        <translation>有多个起点或终点，只采用了其中一个。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Each pile of beepers was read as one gem.</source>
        <translation>每堆蜂鸣器（beeper）被当作一颗宝石。</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n wall(s) that only one of two neighbouring cells lists.</source>
        <translation>
            <numerusform>有 %n 面墙只在相邻两格中的一格里列出，已予保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>the file has more lines than a maze within the limit of %1×%1 cells</source>
        <translation>文件的行数太多，超过了 %1×%1 格的迷宫上限</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) of text around the maze.</source>
        <translation>
            <numerusform>已跳过迷宫周围的 %n 行文字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as a map of mms, in which any character on an edge is a wall.</source>
        <translation>已按 mms 地图读取，其中边上的任何字符都是墙。</translation>
    </message>
    <message numerus="yes">
        <source>Read %n unknown wall(s) as open.</source>
        <translation>
            <numerusform>有 %n 面情况未知的墙被当作通路。</numerusform>
        </translation>
    </message>
    <message>
        <source>the top border is narrower than the rows below it; is a corner post missing?</source>
        <translation>上边框比下面的行窄；角上可能少了一根立柱</translation>
    </message>
    <message>
        <source>these cells have no whole top border above them</source>
        <translation>这些格子上方没有完整的上边框</translation>
    </message>
    <message>
        <source>no whole row of posts follows these cells; is the drawing cut short?</source>
        <translation>这些格子后面没有完整的一行立柱；图可能不完整</translation>
    </message>
    <message>
        <source>expected a row of cells; does a second maze begin here?</source>
        <translation>这里应是一行格子；可能有第二个迷宫从这里开始</translation>
    </message>
    <message>
        <source>expected a row of posts as wide as the first, with %1 every %2 columns</source>
        <translation>这里应是一行立柱，和第一行一样宽，每 %2 列有一个 %1</translation>
    </message>
    <message>
        <source>%1 does not belong at this place in a line drawing</source>
        <translation>%1 不应出现在线条图的这个位置</translation>
    </message>
    <message>
        <source>the row is wider than the top border; is a corner post missing?</source>
        <translation>这一行比上边框宽；角上可能少了一根立柱</translation>
    </message>
    <message>
        <source>Ignored what stands inside the cells: %1</source>
        <translation>已忽略格子里的内容：%1</translation>
    </message>
    <message>
        <source>--crop reaches outside the table of %1×%2 cells</source>
        <translation>--crop 超出了这张 %1×%2 格的表格</translation>
    </message>
    <message>
        <source>Read as wall: %1.</source>
        <translation>被当作墙的有：%1。</translation>
    </message>
    <message>
        <source>Read as floor: %1.</source>
        <translation>被当作地板的有：%1。</translation>
    </message>
    <message>
        <source>none of the wall characters %1 is in the maze</source>
        <translation>表示墙的字符 %1 都没有出现在迷宫里</translation>
    </message>
    <message>
        <source>say what is wall with --wall, as in --wall %1</source>
        <translation>请用 --wall 说明什么是墙，例如 --wall %1</translation>
    </message>
    <message>
        <source>it is not clear what %1 stands for</source>
        <translation>不清楚 %1 表示什么</translation>
    </message>
    <message>
        <source>line %1, cell %2: %3</source>
        <translation>第 %1 行，第 %2 格：%3</translation>
    </message>
    <message>
        <source>either %1 or %2 could be the wall</source>
        <translation>%1 和 %2 都可能是墙</translation>
    </message>
    <message>
        <source>Read * as a gem and % as a breakable wall. If they are plain walls, say so with --wall.</source>
        <translation>* 被当作宝石，% 被当作易碎墙。如果它们是普通的墙，请用 --wall 说明。</translation>
    </message>
    <message>
        <source>Read as a Pac-Man layout, with its one dot as the goal.</source>
        <translation>已按吃豆人地图读取，唯一的豆子被当作终点。</translation>
    </message>
    <message>
        <source>Read as a Pac-Man layout, with its dots as gems.</source>
        <translation>已按吃豆人地图读取，豆子被当作宝石。</translation>
    </message>
    <message>
        <source>a cell of this row is empty</source>
        <translation>这一行有一个格子是空的</translation>
    </message>
    <message>
        <source>the row has %1 cells, but line %2 has %3</source>
        <translation>这一行有 %1 个格子，但第 %2 行有 %3 个</translation>
    </message>
    <message>
        <source>Read the spaces between the cells as separators.</source>
        <translation>格子之间的空格被当作分隔符。</translation>
    </message>
    <message>
        <source>Left out the numbers of the rows or columns.</source>
        <translation>已略去行号或列号。</translation>
    </message>
    <message numerus="yes">
        <source>Read the largest array, on line %1, and left out %n other(s).</source>
        <translation>
            <numerusform>已读取第 %1 行的最大数组，略去了另外 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n blank line(s) inside the maze.</source>
        <translation>
            <numerusform>已跳过迷宫中间的 %n 个空行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is longer than all others, so they were padded with floor.</source>
        <translation>第 %1 行比其他各行都长，所以其他行已用地板补齐。</translation>
    </message>
    <message>
        <source>Read the blank line %1 as a row of floor.</source>
        <translation>第 %1 行是空行，被当作一行地板。</translation>
    </message>
    <message>
        <source>Read each number as the four walls of a cell.</source>
        <translation>每个数字被当作一个格子的四面墙。</translation>
    </message>
    <message>
        <source>the mazes of a book have at most %1 cells together</source>
        <translation>一本书里所有迷宫加起来最多有 %1 个格子</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>a maze of more than %1 cells has no rating</source>
        <translation>超过 %1 个格子的迷宫没有难度评分</translation>
    </message>
    <message>
        <source>the hardest such maze that was found has a rating of %1; make it larger</source>
        <translation>找到的这类迷宫中，最难的难度是 %1；请把迷宫改大一些</translation>
    </message>
    <message>
        <source>the easiest such maze that was found has a rating of %1; make it smaller</source>
        <translation>找到的这类迷宫中，最简单的难度是 %1；请把迷宫改小一些</translation>
    </message>
    <message>
        <source>a puzzle has at most %1×%1 rooms</source>
        <translation>谜题最多有 %1×%1 个房间</translation>
    </message>
    <message>
        <source>%1×%2 rooms are too few for a puzzle that is %3</source>
        <translation>%1×%2 个房间太少，做不出难度为 %3 的谜题</translation>
    </message>
    <message>
        <source>one room cannot hold both a start and a goal</source>
        <translation>一个房间不能同时放起点和终点</translation>
    </message>
    <message>
        <source>a puzzle with items cannot aim for a rating</source>
        <translation>带道具的谜题不能指定目标难度</translation>
    </message>
    <message>
        <source>%1 needs squares, and this maze has %2</source>
        <translation>%1需要方形格子，而这个迷宫的格子是%2</translation>
    </message>
    <message>
        <source>the algorithm %1 goes row by row, so it</source>
        <translation>算法 %1 是逐行生成的，所以它</translation>
    </message>
    <message>
        <source>the block style</source>
        <translation>方块样式</translation>
    </message>
    <message>
        <source>a crossing</source>
        <translation>立交桥</translation>
    </message>
    <message>
        <source>a puzzle with one-ways, ice or crates</source>
        <translation>带单行道、冰面或箱子的谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n ring(s)</source>
        <translation>
            <numerusform>%n 环</numerusform>
        </translation>
    </message>
    <message>
        <source>the outline leaves fewer than two rooms; make the maze larger, or use a picture that is dark on light</source>
        <translation>轮廓里剩下的房间不到两个；请把迷宫改大，或使用浅色背景、深色图案的图片</translation>
    </message>
    <message>
        <source>there are not %1 different mazes of this size</source>
        <translation>这个大小的不同迷宫不足 %1 个</translation>
    </message>
    <message>
        <source>contest</source>
        <translation>竞赛</translation>
    </message>
    <message>
        <source>Seed %1 (%2, %3)</source>
        <translation>种子 %1（%2，%3）</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) of this size would pass the limit of %1 MiB for one file</source>
        <translation>
            <numerusform>%n 个这样大小的迷宫会超过单个文件 %1 MiB 的上限</numerusform>
        </translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>up and right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>down and right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>down and left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>up and left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>outwards</source>
        <translation>外</translation>
    </message>
    <message>
        <source>outwards and right</source>
        <translation>外侧偏右</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>顺时针方向</translation>
    </message>
    <message>
        <source>inwards</source>
        <translation>内</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>逆时针方向</translation>
    </message>
    <message>
        <source>a maze of %1×%2 cells is empty</source>
        <translation>%1×%2 格的迷宫是空的</translation>
    </message>
    <message>
        <source>a maze of %1×%2 cells is past the limit of %3×%3</source>
        <translation>%1×%2 格的迷宫超过了 %3×%3 的上限</translation>
    </message>
    <message>
        <source>a circle has from 2 to %1 rings, not %2</source>
        <translation>圆形迷宫可以有 2 到 %1 环，不能是 %2 环</translation>
    </message>
    <message>
        <source>a maze of %1 has at most %2×%2 cells</source>
        <translation>%1格子的迷宫最多有 %2×%2 格</translation>
    </message>
    <message>
        <source>a maze of triangles must be at least two cells wide, or its rows would not join</source>
        <translation>三角形格子的迷宫至少要有两格宽，否则各行连不起来</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>rings</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>command, control or condition</source>
        <translation>指令、控制结构或条件</translation>
    </message>
    <message>
        <source>a number was divided by zero</source>
        <translation>有一个数被零除了</translation>
    </message>
    <message>
        <source>a number went beyond ±%1</source>
        <translation>有一个数超出了 ±%1 的范围</translation>
    </message>
    <message>
        <source>remainder by</source>
        <translation>取余</translation>
    </message>
    <message>
        <source>not</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>and</source>
        <translation>与</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>%1 compares two numbers; join two conditions with &apos;and&apos;</source>
        <translation>%1 用来比较两个数；要连接两个条件，请用“and”</translation>
    </message>
    <message>
        <source>expected a whole number up to %1, not %2</source>
        <translation>这里应是不超过 %1 的整数，而不是 %2</translation>
    </message>
    <message>
        <source>expected a condition such as &apos;pathAhead&apos;, not %1</source>
        <translation>这里应是一个条件，例如“pathAhead”，而不是 %1</translation>
    </message>
    <message>
        <source>expected a number, not %1</source>
        <translation>这里应是一个数，而不是 %1</translation>
    </message>
    <message>
        <source>expected a number, but %1 is a condition</source>
        <translation>这里应是一个数，但 %1 是一个条件</translation>
    </message>
    <message>
        <source>write &apos;==&apos; to compare two numbers</source>
        <translation>要比较两个数，请写“==”</translation>
    </message>
    <message>
        <source>%1 is a number; compare it with another, as in &apos;steps &gt; 0&apos;</source>
        <translation>%1 是一个数；请拿它和另一个数比较，例如“steps &gt; 0”</translation>
    </message>
    <message>
        <source>unknown condition %1; did you mean %2?</source>
        <translation>未知的条件 %1；你想写的可能是 %2</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>%1; a number must be compared, as in &apos;steps &gt; 0&apos;</source>
        <translation>%1；数必须拿来比较，例如“steps &gt; 0”</translation>
    </message>
    <message>
        <source>the statement has more operators than the limit of %1</source>
        <translation>这条语句的运算符超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>expected &apos;)&apos;, not %1</source>
        <translation>这里应是“)”，而不是 %1</translation>
    </message>
    <message>
        <source>this level does not allow &apos;%1&apos;; it allows %2</source>
        <translation>这一关不允许使用“%1”；可以使用的有 %2</translation>
    </message>
    <message>
        <source>this level does not allow &apos;repeat&apos;, which %1 is short for</source>
        <translation>这一关不允许使用“repeat”，而 %1 是它的简写</translation>
    </message>
    <message>
        <source>%1; this level does not allow &apos;variables&apos;</source>
        <translation>%1；这一关不允许使用变量（variables）</translation>
    </message>
    <message>
        <source>this level does not allow &apos;logic&apos;, so a condition can have no &apos;and&apos;, &apos;or&apos; or brackets</source>
        <translation>这一关不允许使用逻辑运算（logic），所以条件里不能有“and”、“or”或括号</translation>
    </message>
    <message>
        <source>this level does not allow &apos;%1&apos;</source>
        <translation>这一关不允许使用“%1”</translation>
    </message>
    <message>
        <source>the program has more variables than the limit of %1</source>
        <translation>程序的变量超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>%1 is the name of a &apos;def&apos;, so no variable can have it</source>
        <translation>%1 已经是一个“def”的名字，变量不能再用它</translation>
    </message>
    <message>
        <source>two parameters have the name %1</source>
        <translation>有两个参数的名字都是 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s) in brackets, not %2; write it like %3</source>
        <translation>
            <numerusform>%1 的括号里要有 %n 个数，而不是 %2 个；请写成 %3 这样</numerusform>
        </translation>
    </message>
    <message>
        <source>a &apos;def&apos; of the same name hides the condition %1</source>
        <translation>条件 %1 被一个同名的“def”挡住了</translation>
    </message>
    <message>
        <source>the program never sets %1</source>
        <translation>程序从来没有给 %1 设定数值</translation>
    </message>
    <message>
        <source>%1; did you mean %2?</source>
        <translation>%1；你想写的可能是 %2</translation>
    </message>
    <message>
        <source>the program is longer than the limit of %1 statements</source>
        <translation>程序超过了 %1 条语句的上限</translation>
    </message>
    <message>
        <source>blocks nest deeper than the limit of %1</source>
        <translation>积木嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, not %2</source>
        <translation>这里应是 1 到 %1 之间的整数，而不是 %2</translation>
    </message>
    <message>
        <source>&apos;else&apos; must follow the &apos;}&apos; of an &apos;if&apos;</source>
        <translation>“else”必须跟在“if”的“}”后面</translation>
    </message>
    <message>
        <source>this &apos;}&apos; closes no block</source>
        <translation>这个“}”没有对应的“{”</translation>
    </message>
    <message>
        <source>a &apos;def&apos; cannot stand inside another block</source>
        <translation>“def”不能放在别的积木里面</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 定义了两次</translation>
    </message>
    <message>
        <source>this block is never closed; a &apos;}&apos; is missing</source>
        <translation>这块积木没有结尾；少了一个“}”</translation>
    </message>
    <message>
        <source>%1 is a condition; it belongs after &apos;if&apos; or &apos;while&apos;</source>
        <translation>%1 是一个条件；它应该放在“if”或“while”后面</translation>
    </message>
    <message>
        <source>a command takes nothing in brackets; to repeat it, write &apos;%1 3&apos;</source>
        <translation>指令的括号里不能写东西；要重复它，请写“%1 3”</translation>
    </message>
    <message>
        <source>command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>a name or comment is longer than the limit of %1 characters</source>
        <translation>有名字或注释超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>write &apos;not&apos; in place of &apos;!&apos;</source>
        <translation>请把“!”改成“not”</translation>
    </message>
    <message>
        <source>write &apos;and&apos; in place of &apos;&amp;&apos;</source>
        <translation>请把“&amp;”改成“and”</translation>
    </message>
    <message>
        <source>write &apos;or&apos; in place of &apos;|&apos;</source>
        <translation>请把“|”改成“or”</translation>
    </message>
    <message>
        <source>unexpected character %1</source>
        <translation>这里不应出现字符 %1</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>This macro calls another, and the level does not allow &apos;def&apos;.</source>
        <translation>这个宏调用了另一个宏，而这一关不允许使用“def”。</translation>
    </message>
    <message>
        <source>This macro takes numbers in brackets, and the level does not allow &apos;def&apos;.</source>
        <translation>这个宏的括号里要填数，而这一关不允许使用“def”。</translation>
    </message>
    <message>
        <source>The name %1 is already part of the language.</source>
        <translation>%1 这个名字已经被编程语言用了。</translation>
    </message>
    <message>
        <source>expected a command, not %1</source>
        <translation>这里应是一条指令，而不是 %1</translation>
    </message>
    <message>
        <source>the name %1 is already part of the language</source>
        <translation>%1 这个名字已经被编程语言用了</translation>
    </message>
    <message>
        <source>expected a new line or &apos;;&apos; before %1</source>
        <translation>%1 前面应该换行，或者加上“;”</translation>
    </message>
    <message>
        <source>expected &apos;=&apos; after %1, as in &apos;steps = steps + 1&apos;, not %2</source>
        <translation>%1 后面应是“=”，例如“steps = steps + 1”，而不是 %2</translation>
    </message>
    <message>
        <source>expected a name after &apos;def&apos;, not %1</source>
        <translation>“def”后面应是一个名字，而不是 %1</translation>
    </message>
    <message>
        <source>a parameter must be a name, not %1</source>
        <translation>参数必须是一个名字，不能是 %1</translation>
    </message>
    <message>
        <source>expected &apos;{&apos; after %1, not %2</source>
        <translation>%1 后面应是“{”，而不是 %2</translation>
    </message>
    <message>
        <source>this is %1, and a program must be plain text</source>
        <translation>这是 %1，而程序必须是纯文本</translation>
    </message>
    <message>
        <source>Python allows no more than %1 loops, or %2 blocks, inside one another</source>
        <translation>Python 最多允许嵌套 %1 层循环，或 %2 层代码块</translation>
    </message>
    <message>
        <source>A name must be one word that begins with a letter, such as &apos;turnAround&apos;.</source>
        <translation>名字必须是以字母或汉字开头的一个词，例如“turnAround”。</translation>
    </message>
    <message>
        <source>The program already has something called %1.</source>
        <translation>程序里已经有叫 %1 的东西了。</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>这个关卡</translation>
    </message>
    <message>
        <source>%1 has no start</source>
        <translation>%1 没有起点</translation>
    </message>
    <message>
        <source>%1 has neither a goal nor a gem</source>
        <translation>%1 既没有终点，也没有宝石</translation>
    </message>
    <message>
        <source>%1 does not have %2 exactly twice</source>
        <translation>%1 里的%2 不是正好两个</translation>
    </message>
    <message>
        <source>cannot be played: %1</source>
        <translation>无法游玩：%1</translation>
    </message>
    <message>
        <source>a pack holds at most %1 levels</source>
        <translation>一个关卡包最多有 %1 个关卡</translation>
    </message>
    <message>
        <source>the %1 at %2 turned to %3</source>
        <translation>%2 处的%1变成了%3</translation>
    </message>
    <message>
        <source>hit the cell at %1</source>
        <translation>打中了 %1 处的格子</translation>
    </message>
    <message>
        <source>broke the wall at %1</source>
        <translation>打碎了 %1 处的墙</translation>
    </message>
    <message>
        <source>pushed the crate into the pit at %1</source>
        <translation>把箱子推进了 %1 处的坑</translation>
    </message>
    <message>
        <source>pushed the crate onto the plate at %1</source>
        <translation>把箱子推上了 %1 处的压板</translation>
    </message>
    <message>
        <source>pushed the crate to %1</source>
        <translation>把箱子推到了 %1</translation>
    </message>
    <message>
        <source>%1, and the gates opened</source>
        <translation>%1，闸门打开了</translation>
    </message>
    <message>
        <source>%1, and the gates closed</source>
        <translation>%1，闸门关上了</translation>
    </message>
    <message>
        <source>won at %1</source>
        <translation>在 %1 处过关</translation>
    </message>
    <message>
        <source>fell into the pit at %1</source>
        <translation>掉进了 %1 处的坑</translation>
    </message>
    <message>
        <source>took the %1 at %2</source>
        <translation>捡起了 %2 处的%1</translation>
    </message>
    <message>
        <source>reached the checkpoint at %1</source>
        <translation>到达了 %1 处的存档点</translation>
    </message>
    <message>
        <source>went through the portal at %1 to %2</source>
        <translation>穿过 %1 处的传送门，到了 %2</translation>
    </message>
    <message>
        <source>pulled the lever at %1, and the barriers flipped</source>
        <translation>拉动了 %1 处的拉杆，路障的升降切换了</translation>
    </message>
    <message>
        <source>slid to %1</source>
        <translation>滑到了 %1</translation>
    </message>
    <message>
        <source>now at %1</source>
        <translation>现在位于 %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>朝%1</translation>
    </message>
    <message>
        <source>bumped, facing %1</source>
        <translation>撞了一下，朝%1</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>没打中</translation>
    </message>
    <message>
        <source>no shots left</source>
        <translation>没有子弹了</translation>
    </message>
    <message>
        <source>%1 has a mark</source>
        <translation>%1 处有记号</translation>
    </message>
    <message>
        <source>%1 has no mark</source>
        <translation>%1 处没有记号</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>自己写</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>看示范</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>补完整</translation>
    </message>
    <message>
        <source>Fix the bug</source>
        <translation>找错改错</translation>
    </message>
    <message>
        <source>Make it shorter</source>
        <translation>改短一些</translation>
    </message>
    <message>
        <source>Guess where it stops</source>
        <translation>猜猜停在哪里</translation>
    </message>
    <message>
        <source>The bot cannot push this crate, because something is behind it.</source>
        <translation>机器人推不动这个箱子，因为它后面有东西挡着。</translation>
    </message>
    <message>
        <source>This gate stays shut until every plate has a crate.</source>
        <translation>要等每块压板上都有箱子，这道闸门才会打开。</translation>
    </message>
    <message>
        <source>The bot has no key for this door.</source>
        <translation>机器人没有这扇门的钥匙。</translation>
    </message>
    <message>
        <source>The bot cannot go against an arrow.</source>
        <translation>机器人不能逆着箭头走。</translation>
    </message>
    <message>
        <source>The bot cannot land on the other side of this pit.</source>
        <translation>机器人没法落在这个坑的另一边。</translation>
    </message>
    <message>
        <source>The bot cannot jump here, because there is no pit in front of it.</source>
        <translation>机器人在这里不能跳，因为它前面没有坑。</translation>
    </message>
    <message>
        <source>The bot could not go this way.</source>
        <translation>机器人没法往这边走。</translation>
    </message>
    <message>
        <source>The bot is stuck here, and has no shots left.</source>
        <translation>机器人卡在这里了，子弹也用完了。</translation>
    </message>
    <message>
        <source>The bot is stuck against this %1.</source>
        <translation>机器人被这里的%1挡住，走不动了。</translation>
    </message>
    <message>
        <source>%1 is called again and again, and never finishes.</source>
        <translation>%1 被一遍又一遍地调用，永远结束不了。</translation>
    </message>
    <message>
        <source>The bot keeps going round the same way, and never wins.</source>
        <translation>机器人一直在同一条路上绕圈，永远过不了关。</translation>
    </message>
    <message>
        <source>The bot stands still, because this loop has no command in it.</source>
        <translation>机器人站着不动，因为这个循环里没有指令。</translation>
    </message>
    <message>
        <source>The bot stands still. On this square, the loop gets to none of its commands.</source>
        <translation>机器人站着不动。在这个格子上，循环里的指令一条也执行不到。</translation>
    </message>
    <message>
        <source>The bot keeps turning on the spot.</source>
        <translation>机器人一直在原地打转。</translation>
    </message>
    <message>
        <source>The bot does this again and again, and never moves.</source>
        <translation>机器人一遍又一遍地做这件事，却一步也没走。</translation>
    </message>
    <message>
        <source>The program ended before it told the bot to do anything.</source>
        <translation>程序还没让机器人做任何事就结束了。</translation>
    </message>
    <message>
        <source>%1 is only used inside itself. To start it, it must also stand below its own block.</source>
        <translation>%1 只在它自己里面用到了。要让它开始运行，还得在它的定义下面写上它。</translation>
    </message>
    <message>
        <source>Nothing tells the bot to do %1. Add it to the program, outside this block.</source>
        <translation>没有哪一行让机器人去做 %1。请把它加到程序里，放在这块积木的外面。</translation>
    </message>
    <message numerus="yes">
        <source>The star counts only when the bot has every gem. It missed %n gem(s).</source>
        <translation>
            <numerusform>机器人拿到所有宝石后，走到星星才算数。它漏掉了 %n 颗宝石。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot bumped into this %1.</source>
        <translation>机器人撞上了这里的%1。</translation>
    </message>
    <message>
        <source>The bot had no shots left here.</source>
        <translation>机器人到这里时已经没有子弹了。</translation>
    </message>
    <message numerus="yes">
        <source>The bot ran out of commands here, with %n gem(s) still to collect.</source>
        <translation>
            <numerusform>机器人走到这里就没有指令了，还有 %n 颗宝石没捡。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot ran out of commands here, before it got to the star.</source>
        <translation>机器人走到这里就没有指令了，还没走到星星。</translation>
    </message>
    <message>
        <source>The bot fell into this pit.</source>
        <translation>机器人掉进了这个坑。</translation>
    </message>
    <message>
        <source>The bot cannot divide by zero.</source>
        <translation>机器人不会把一个数除以零。</translation>
    </message>
    <message>
        <source>This number has grown too big for the bot.</source>
        <translation>这个数变得太大，机器人算不了了。</translation>
    </message>
    <message>
        <source>The bot stopped here, and not on your square. Click Step to see why, one line at a time.</source>
        <translation>机器人停在了这里，不是你选的格子。点击“单步”，一行一行地看看为什么。</translation>
    </message>
    <message>
        <source>This draft cannot be played: %1.</source>
        <translation>这个草稿无法游玩：%1。</translation>
    </message>
    <message>
        <source>The level is won. Undo or restart to play on.</source>
        <translation>已经过关了。要接着玩，请撤销或重新开始。</translation>
    </message>
    <message>
        <source>This program stays as it is. Read it, and click the square where the bot will stop.</source>
        <translation>这个程序不能修改。读一读它，然后点击机器人会停下的格子。</translation>
    </message>
    <message>
        <source>the queue has no such lines</source>
        <translation>队列里没有这些行</translation>
    </message>
    <message>
        <source>Play cannot begin on the %1 at %2.</source>
        <translation>不能从 %2 处的%1开始玩。</translation>
    </message>
    <message>
        <source>There is nothing to guess there.</source>
        <translation>那里没有什么可猜的。</translation>
    </message>
    <message>
        <source>In one answer, what comes after line %1 is outside the block that line %1 is in. You can drag lines there.</source>
        <translation>在一种答案里，第 %1 行后面的内容在第 %1 行所在积木的外面。你可以把那些行拖过去。</translation>
    </message>
    <message>
        <source>In one answer, line %1 is: %2</source>
        <translation>在一种答案里，第 %1 行是：%2</translation>
    </message>
    <message>
        <source>One answer ends after line %1.</source>
        <translation>有一种答案到第 %1 行就结束了。</translation>
    </message>
    <message>
        <source>Your program wins. Run it!</source>
        <translation>你的程序能过关。运行它吧！</translation>
    </message>
    <message>
        <source>Your program wins, but it has too many blocks. Look for lines that come again and again.</source>
        <translation>你的程序能过关，但积木太多了。找找哪些行重复出现了很多次。</translation>
    </message>
    <message>
        <source>No small change makes this program win. Click Step, and find the first thing that goes wrong.</source>
        <translation>只做小改动没法让这个程序过关。点击“单步”，找出最先出错的地方。</translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo %n step(s).</source>
        <translation>
            <numerusform>从这里怎么走都过不了关。请撤销 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next: %1. The win is %n command(s) away.</source>
        <translation>
            <numerusform>下一步：%1。还要 %n 条指令就能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>No way to win was found in time.</source>
        <translation>在限定时间内没有找到过关的办法。</translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo at least %n step(s).</source>
        <translation>
            <numerusform>从这里怎么走都过不了关。请至少撤销 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>No single run wins this level.</source>
        <translation>这一关无法一次运行就过关。</translation>
    </message>
    <message>
        <source>The bot cannot win from where your list ends. Delete some of its lines.</source>
        <translation>从你的列表结束的地方出发，机器人过不了关。请删掉其中几行。</translation>
    </message>
    <message>
        <source>an external bot</source>
        <translation>外部机器人</translation>
    </message>
    <message>
        <source>that cell is outside the maze</source>
        <translation>那个格子在迷宫外面</translation>
    </message>
    <message>
        <source>what follows %1 is not what that request takes</source>
        <translation>%1 后面的内容不符合这个请求的要求</translation>
    </message>
    <message>
        <source>there is no such request; is %1 meant?</source>
        <translation>没有这个请求；想写的可能是 %1</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; on line %2</source>
        <translation>第 %2 行的“%1”</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>%1整块积木</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 到 %2 行</translation>
    </message>
    <message>
        <source>at the very top</source>
        <translation>最上面</translation>
    </message>
    <message>
        <source>inside %1, at its top</source>
        <translation>%1里面的最上方</translation>
    </message>
    <message>
        <source>just below the end of %1</source>
        <translation>紧接%1结尾的下方</translation>
    </message>
    <message>
        <source>after line %1</source>
        <translation>第 %1 行后面</translation>
    </message>
    <message>
        <source>Look at line %1.</source>
        <translation>看看第 %1 行。</translation>
    </message>
    <message>
        <source>Something is missing at the very top.</source>
        <translation>最上面少了点什么。</translation>
    </message>
    <message>
        <source>Something is missing after line %1.</source>
        <translation>第 %1 行后面少了点什么。</translation>
    </message>
    <message>
        <source>Add %1 %2.</source>
        <translation>在%2添加 %1。</translation>
    </message>
    <message>
        <source>Add an &apos;else&apos; after line %1, and put %2 in it.</source>
        <translation>在第 %1 行后面添加“否则”（else），并把 %2 放进去。</translation>
    </message>
    <message>
        <source>Delete %1.</source>
        <translation>删除%1。</translation>
    </message>
    <message>
        <source>Delete line %1, but keep the lines inside it.</source>
        <translation>删除第 %1 行，但保留它里面的行。</translation>
    </message>
    <message>
        <source>Change line %1 to %2.</source>
        <translation>把第 %1 行改成 %2。</translation>
    </message>
    <message>
        <source>Move %1. It belongs %2.</source>
        <translation>把%1移到%2。</translation>
    </message>
    <message>
        <source>Put %1 inside %2.</source>
        <translation>把%1放进 %2 里面。</translation>
    </message>
    <message>
        <source>go left</source>
        <translation>向左走</translation>
    </message>
    <message>
        <source>go up</source>
        <translation>向上走</translation>
    </message>
    <message>
        <source>go down</source>
        <translation>向下走</translation>
    </message>
    <message>
        <source>go right</source>
        <translation>向右走</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>做记号</translation>
    </message>
    <message>
        <source>unmark</source>
        <translation>擦掉记号</translation>
    </message>
    <message>
        <source>can go up</source>
        <translation>能向上走</translation>
    </message>
    <message>
        <source>can go right</source>
        <translation>能向右走</translation>
    </message>
    <message>
        <source>can go down</source>
        <translation>能向下走</translation>
    </message>
    <message>
        <source>can go left</source>
        <translation>能向左走</translation>
    </message>
    <message>
        <source>path ahead</source>
        <translation>前方有路</translation>
    </message>
    <message>
        <source>path left</source>
        <translation>左边有路</translation>
    </message>
    <message>
        <source>path right</source>
        <translation>右边有路</translation>
    </message>
    <message>
        <source>yellow wall ahead</source>
        <translation>前方有黄墙</translation>
    </message>
    <message>
        <source>pit ahead</source>
        <translation>前方有坑</translation>
    </message>
    <message>
        <source>on a mark</source>
        <translation>脚下有记号</translation>
    </message>
    <message>
        <source>mark ahead</source>
        <translation>前方有记号</translation>
    </message>
    <message>
        <source>mark left</source>
        <translation>左边有记号</translation>
    </message>
    <message>
        <source>mark right</source>
        <translation>右边有记号</translation>
    </message>
    <message>
        <source>at the goal</source>
        <translation>在终点</translation>
    </message>
    <message>
        <source>%1 with a chalk mark</source>
        <translation>%1（有粉笔记号）</translation>
    </message>
    <message>
        <source>%1, which needs exactly one twin</source>
        <translation>%1，必须正好两个一对</translation>
    </message>
    <message>
        <source>%1, which leads to %2</source>
        <translation>%1，通往 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n one-way cell(s)</source>
        <translation>
            <numerusform>%n 格单行道</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot cannot go against the arrow.</source>
        <translation>机器人不能逆着箭头走。</translation>
    </message>
    <message numerus="yes">
        <source>%n portal(s)</source>
        <translation>
            <numerusform>%n 个传送门</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot comes out at the other portal with this number.</source>
        <translation>机器人会从数字相同的另一个传送门出来。</translation>
    </message>
    <message numerus="yes">
        <source>%n crossing(s)</source>
        <translation>
            <numerusform>%n 座立交桥</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot goes straight over or under it, and cannot stop or turn there.</source>
        <translation>机器人从桥上或桥下直行通过，不能在那里停下或转弯。</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>地板</translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s)</source>
        <translation>
            <numerusform>%n 格地板</numerusform>
        </translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n 面墙</numerusform>
        </translation>
    </message>
    <message>
        <source>breakable wall</source>
        <translation>易碎墙</translation>
    </message>
    <message numerus="yes">
        <source>%n breakable wall(s)</source>
        <translation>
            <numerusform>%n 面易碎墙</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot turns it into floor.</source>
        <translation>射击一次就能把它变成地板。</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n 个起点</numerusform>
        </translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>存档点</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n 个存档点</numerusform>
        </translation>
    </message>
    <message>
        <source>After a run without a win, the bot comes back here.</source>
        <translation>运行后如果没过关，机器人会回到这里。</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n 个终点</numerusform>
        </translation>
    </message>
    <message>
        <source>pit</source>
        <translation>坑</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n 个坑</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot falls in, unless it jumps.</source>
        <translation>机器人不跳过去就会掉进去。</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>宝石</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n 颗宝石</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot must collect every gem.</source>
        <translation>机器人必须捡到所有宝石。</translation>
    </message>
    <message>
        <source>red key</source>
        <translation>红钥匙</translation>
    </message>
    <message numerus="yes">
        <source>%n red key(s)</source>
        <translation>
            <numerusform>%n 把红钥匙</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens every door of its colour.</source>
        <translation>它能打开所有同样颜色的门。</translation>
    </message>
    <message>
        <source>blue key</source>
        <translation>蓝钥匙</translation>
    </message>
    <message numerus="yes">
        <source>%n blue key(s)</source>
        <translation>
            <numerusform>%n 把蓝钥匙</numerusform>
        </translation>
    </message>
    <message>
        <source>purple key</source>
        <translation>紫钥匙</translation>
    </message>
    <message numerus="yes">
        <source>%n purple key(s)</source>
        <translation>
            <numerusform>%n 把紫钥匙</numerusform>
        </translation>
    </message>
    <message>
        <source>red door</source>
        <translation>红门</translation>
    </message>
    <message numerus="yes">
        <source>%n red door(s)</source>
        <translation>
            <numerusform>%n 扇红门</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall until the bot has its key.</source>
        <translation>机器人拿到它的钥匙之前，它就是一面墙。</translation>
    </message>
    <message>
        <source>blue door</source>
        <translation>蓝门</translation>
    </message>
    <message numerus="yes">
        <source>%n blue door(s)</source>
        <translation>
            <numerusform>%n 扇蓝门</numerusform>
        </translation>
    </message>
    <message>
        <source>purple door</source>
        <translation>紫门</translation>
    </message>
    <message numerus="yes">
        <source>%n purple door(s)</source>
        <translation>
            <numerusform>%n 扇紫门</numerusform>
        </translation>
    </message>
    <message>
        <source>one-way up</source>
        <translation>向上的单行道</translation>
    </message>
    <message>
        <source>one-way right</source>
        <translation>向右的单行道</translation>
    </message>
    <message>
        <source>one-way down</source>
        <translation>向下的单行道</translation>
    </message>
    <message>
        <source>one-way left</source>
        <translation>向左的单行道</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰面</translation>
    </message>
    <message numerus="yes">
        <source>%n ice cell(s)</source>
        <translation>
            <numerusform>%n 格冰面</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot slides on until it leaves the ice or is stopped.</source>
        <translation>机器人会一直滑，直到离开冰面或被挡住。</translation>
    </message>
    <message>
        <source>portal 1</source>
        <translation>传送门 1</translation>
    </message>
    <message>
        <source>portal 2</source>
        <translation>传送门 2</translation>
    </message>
    <message>
        <source>portal 3</source>
        <translation>传送门 3</translation>
    </message>
    <message>
        <source>portal 4</source>
        <translation>传送门 4</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>箱子</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s)</source>
        <translation>
            <numerusform>%n 个箱子</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot pushes it onto floor or a plate. It fills a pit.</source>
        <translation>机器人可以把它推到地板或压板上。它还能把坑填平。</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>压板</translation>
    </message>
    <message numerus="yes">
        <source>%n plate(s)</source>
        <translation>
            <numerusform>%n 块压板</numerusform>
        </translation>
    </message>
    <message>
        <source>A crate on every plate opens the gates.</source>
        <translation>每块压板上都有箱子时，闸门就会打开。</translation>
    </message>
    <message>
        <source>crate on a plate</source>
        <translation>压板上的箱子</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s) on a plate</source>
        <translation>
            <numerusform>%n 个压板上的箱子</numerusform>
        </translation>
    </message>
    <message>
        <source>gate</source>
        <translation>闸门</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s)</source>
        <translation>
            <numerusform>%n 道闸门</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall unless every plate holds a crate.</source>
        <translation>除非每块压板上都有箱子，否则它就是一面墙。</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>拉杆</translation>
    </message>
    <message numerus="yes">
        <source>%n lever(s)</source>
        <translation>
            <numerusform>%n 个拉杆</numerusform>
        </translation>
    </message>
    <message>
        <source>Each time the bot enters it, every barrier flips.</source>
        <translation>机器人每次走上来，所有路障都会切换升降。</translation>
    </message>
    <message>
        <source>raised barrier</source>
        <translation>升起的路障</translation>
    </message>
    <message numerus="yes">
        <source>%n raised barrier(s)</source>
        <translation>
            <numerusform>%n 个升起的路障</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall until a lever lowers it.</source>
        <translation>在拉杆把它降下之前，它就是一面墙。</translation>
    </message>
    <message>
        <source>lowered barrier</source>
        <translation>降下的路障</translation>
    </message>
    <message numerus="yes">
        <source>%n lowered barrier(s)</source>
        <translation>
            <numerusform>%n 个降下的路障</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot walks over it until a lever raises it.</source>
        <translation>在拉杆把它升起之前，机器人可以从上面走过。</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>留白</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of paper</source>
        <translation>
            <numerusform>%n 格留白</numerusform>
        </translation>
    </message>
    <message>
        <source>It lies outside the maze&apos;s outline, and is left blank in pictures.</source>
        <translation>它在迷宫的轮廓外面，在图片里是空白的。</translation>
    </message>
    <message>
        <source>bridge from left to right</source>
        <translation>左右方向的桥</translation>
    </message>
    <message>
        <source>bridge from top to bottom</source>
        <translation>上下方向的桥</translation>
    </message>
    <message>
        <source>open gate</source>
        <translation>打开的闸门</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>立交桥</translation>
    </message>
    <message>
        <source>bumped at %1</source>
        <translation>在 %1 处撞上了障碍</translation>
    </message>
    <message>
        <source>the program never ends</source>
        <translation>程序永远不会结束</translation>
    </message>
    <message>
        <source>the program has an error</source>
        <translation>程序有错误</translation>
    </message>
    <message>
        <source>the program gives no command</source>
        <translation>程序没有给出任何指令</translation>
    </message>
    <message>
        <source>came to the goal without every gem</source>
        <translation>到了终点，但没捡齐宝石</translation>
    </message>
    <message>
        <source>had no shots left at %1</source>
        <translation>在 %1 处没有子弹了</translation>
    </message>
    <message>
        <source>stopped at %1 without winning</source>
        <translation>停在 %1 处，没有过关</translation>
    </message>
    <message>
        <source>guessed %1</source>
        <translation>猜的是 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n 次提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clicked route(s)</source>
        <translation>
            <numerusform>%n 次点击寻路</numerusform>
        </translation>
    </message>
    <message>
        <source>saw an answer</source>
        <translation>看过答案</translation>
    </message>
    <message>
        <source>%1 and %2 hold different programs</source>
        <translation>%1 和 %2 里的程序不一样</translation>
    </message>
    <message>
        <source>%1 is %2, and a program must be plain text</source>
        <translation>%1 是 %2，而程序必须是纯文本</translation>
    </message>
    <message>
        <source>there is no %1.bot; is %2 meant?</source>
        <translation>没有 %1.bot；要找的可能是 %2</translation>
    </message>
    <message>
        <source>there is no %1.bot; %2 is a zip file, so unpack it and mark again</source>
        <translation>没有 %1.bot；%2 是 zip 压缩包，请解压后重新批改</translation>
    </message>
    <message>
        <source>there is no %1.bot</source>
        <translation>没有 %1.bot</translation>
    </message>
    <message>
        <source>%1 is no level&apos;s program, and was passed over</source>
        <translation>%1 不是任何关卡的程序，已跳过</translation>
    </message>
    <message>
        <source>two levels are named %1, so their programs cannot be told apart</source>
        <translation>有两个关卡都叫 %1，所以分不清它们的程序</translation>
    </message>
    <message>
        <source>par is not proved: %1 is the best known</source>
        <translation>最少指令数未经证明：已知最好的是 %1</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder</source>
        <translation>%1 既不是文件，也不是文件夹</translation>
    </message>
    <message>
        <source>the folder %1 cannot be read: %2</source>
        <translation>无法读取文件夹 %1：%2</translation>
    </message>
    <message>
        <source>%1: this is neither a folder nor a student&apos;s .mwwork file</source>
        <translation>%1：这既不是文件夹，也不是学生的 .mwwork 文件</translation>
    </message>
    <message>
        <source>%1: there is no such folder or file</source>
        <translation>%1：没有这个文件夹或文件</translation>
    </message>
    <message>
        <source>%1 handed in more than one file, and the best work in them counts</source>
        <translation>%1 交了不止一个文件，按其中最好的成绩计算</translation>
    </message>
    <message>
        <source>%1 is in no student&apos;s folder, and was passed over</source>
        <translation>%1 不在任何学生的文件夹里，已跳过</translation>
    </message>
    <message>
        <source>%1 was read as a folder of students</source>
        <translation>%1 被当作存放多名学生作业的文件夹</translation>
    </message>
    <message>
        <source>%1 was marked as one student. If it holds a folder for each of several, mark it by itself</source>
        <translation>%1 被当作一名学生批改了。如果里面是多名学生各自的文件夹，请单独批改它</translation>
    </message>
    <message>
        <source>%1 has a name that is not UTF-8, so some of its letters cannot be shown</source>
        <translation>%1 的名称不是 UTF-8 编码，所以有些字无法显示</translation>
    </message>
    <message>
        <source>%1, %2,</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: it must hold a file or a folder for each student, and holds none</source>
        <translation>%1：里面应该有每名学生的文件或文件夹，但一个也没有</translation>
    </message>
    <message numerus="yes">
        <source>over the limit of %n block(s)</source>
        <translation>
            <numerusform>超过了 %n 块积木的上限</numerusform>
        </translation>
    </message>
    <message>
        <source>no guess was right</source>
        <translation>一次也没猜对</translation>
    </message>
    <message>
        <source>there is no program for this level</source>
        <translation>没有这一关的程序</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>用过帮助</translation>
    </message>
    <message numerus="yes">
        <source>the student had another version of this level, and earned %n star(s) there</source>
        <translation>
            <numerusform>这名学生做的是这一关的另一个版本，在那里得了 %n 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n student(s))</source>
        <translation>
            <numerusform>%1（%n 名学生）</numerusform>
        </translation>
    </message>
    <message>
        <source>Some progress in %1</source>
        <translation>%1 中的部分进度</translation>
    </message>
    <message>
        <source>Some progress in %1 was saved by a newer Mazewright, and is left as it is.</source>
        <translation>%1 中的部分进度是由更新版本的 Mazewright 保存的，已保持原样。</translation>
    </message>
    <message>
        <source>Some saved progress could not be read (%1). It is kept as %2.</source>
        <translation>部分已保存的进度无法读取（%1）。它已另存为 %2。</translation>
    </message>
    <message>
        <source>another window is using it</source>
        <translation>另一个窗口正在使用它</translation>
    </message>
    <message>
        <source>the disk is full, or the folder is read-only</source>
        <translation>磁盘已满，或者文件夹是只读的</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>this is %1, and not the file that Mazewright wrote</source>
        <translation>这是 %1，不是 Mazewright 写出的那个文件</translation>
    </message>
    <message>
        <source>it has work on more levels than the limit of %1</source>
        <translation>其中作业涉及的关卡超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>a .%1 file</source>
        <translation>.%1 文件</translation>
    </message>
    <message>
        <source>the means to open it again (%1)</source>
        <translation>再次打开它的能力（%1）</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 图形</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>电脑鼠二进制文件</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Micromouse table</source>
        <translation>电脑鼠表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>its ending names no format; use one of .%1</source>
        <translation>它的扩展名不对应任何格式；请使用 .%1 之一</translation>
    </message>
    <message>
        <source>a compressed file</source>
        <translation>压缩文件</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>an XML file</source>
        <translation>XML 文件</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>a JSON file</source>
        <translation>JSON 文件</translation>
    </message>
    <message>
        <source>ordinary text or a program</source>
        <translation>普通文本或程序</translation>
    </message>
    <message>
        <source>this seems to be %1, and holds no maze that Mazewright can read</source>
        <translation>这好像是%1，里面没有 Mazewright 能读取的迷宫</translation>
    </message>
    <message>
        <source>%1: the folder holds no maze file</source>
        <translation>%1：文件夹里没有迷宫文件</translation>
    </message>
    <message>
        <source>this is no picture</source>
        <translation>这不是图片</translation>
    </message>
    <message>
        <source>the SVG drawing holds a picture; save it as PNG, and open that</source>
        <translation>这个 SVG 图形里嵌有图片；请把它另存为 PNG 再打开</translation>
    </message>
    <message>
        <source>the SVG drawing has groups within each other past the limit of %1</source>
        <translation>这个 SVG 图形的分组嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the SVG drawing has parts that use other parts; save it as PNG, and open that</source>
        <translation>这个 SVG 图形里有些部分引用了其他部分；请把它另存为 PNG 再打开</translation>
    </message>
    <message>
        <source>the SVG drawing has more elements than the limit of %1</source>
        <translation>这个 SVG 图形的元素超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>this is a %1 picture, which needs Qt&apos;s image format plugins; install qt6-image-formats-plugins, or save it as PNG</source>
        <translation>这是 %1 图片，需要 Qt 的图像格式插件；请安装 qt6-image-formats-plugins，或把它另存为 PNG</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>the picture is %1×%2, past the limit of %3 pixels</source>
        <translation>图片大小是 %1×%2，超过了 %3 像素的上限</translation>
    </message>
    <message>
        <source>the SVG drawing cannot be read, or is empty</source>
        <translation>这个 SVG 图形无法读取，或者是空的</translation>
    </message>
    <message>
        <source>there is no solution to draw: no winning route was found</source>
        <translation>没有解法可画：没有找到能过关的路线</translation>
    </message>
    <message>
        <source>the picture would pass the limit of %1 pixels</source>
        <translation>图片会超过 %1 像素的上限</translation>
    </message>
    <message>
        <source>a maze of that size does not fit the paper</source>
        <translation>纸上放不下这么大的迷宫</translation>
    </message>
    <message>
        <source>a layer holds something other than the numbers of tiles</source>
        <translation>有一个图层里含有图块编号以外的内容</translation>
    </message>
    <message>
        <source>the Tiled map is %1, and only orthogonal ones can be read</source>
        <translation>这张 Tiled 地图是 %1 类型，而只有正交（orthogonal）地图才能读取</translation>
    </message>
    <message>
        <source>the Tiled map is infinite; untick Infinite in its properties, and save it again</source>
        <translation>这张 Tiled 地图是无限地图；请在它的属性中取消勾选“无限”（Infinite），然后重新保存</translation>
    </message>
    <message>
        <source>the layer %1 does not hold one tile for each cell</source>
        <translation>图层 %1 不是每格正好一个图块</translation>
    </message>
    <message>
        <source>the layers of the Tiled map have more cells than the limit of %1</source>
        <translation>这张 Tiled 地图各图层的格子超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the tile at %1 is none of Mazewright&apos;s</source>
        <translation>%1 处的图块不是 Mazewright 的图块</translation>
    </message>
    <message>
        <source>the property &apos;level&apos;</source>
        <translation>属性“level”</translation>
    </message>
    <message>
        <source>The map holds no rules, so the usual ones apply.</source>
        <translation>地图里没有规则，所以使用默认规则。</translation>
    </message>
    <message>
        <source>the Tiled map holds no maze: all of its tiles are alike</source>
        <translation>这张 Tiled 地图里没有迷宫：所有图块都一样</translation>
    </message>
    <message>
        <source>Read the layer %1 as the walls.</source>
        <translation>图层 %1 被当作墙。</translation>
    </message>
    <message>
        <source>the Tiled map has no layer of tiles</source>
        <translation>这张 Tiled 地图没有图块层</translation>
    </message>
    <message>
        <source>a maze with crossings cannot be cut from one sheet</source>
        <translation>带立交桥的迷宫无法用一整张板材切割出来</translation>
    </message>
    <message>
        <source>a maze for a cutter has at most %1 cells</source>
        <translation>供切割机使用的迷宫最多有 %1 个格子</translation>
    </message>
    <message>
        <source>the paper must be %1, or from %2 to %3 inches each way, such as 6x9; not %4</source>
        <translation>纸张必须是 %1，或者长和宽都在 %2 到 %3 英寸之间，例如 6x9；不能是 %4</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter（美式信纸）</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>%1 × %2 inches</source>
        <translation>%1 × %2 英寸</translation>
    </message>
    <message>
        <source>On the route, numbers give the order. A burst is a shot, an arc is a jump, and a box is a push.</source>
        <translation>路线上的数字表示先后顺序。爆炸图案表示射击，弧线表示跳跃，方框表示推箱子。</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>no way through maze %1 was found, so the book cannot have its answer</source>
        <translation>没有找到走通迷宫 %1 的路线，所以书里无法给出它的答案</translation>
    </message>
    <message>
        <source>Start at the arrow that points in, or at the dot.
Find your way to the other arrow, or to the star.</source>
        <translation>从指向迷宫里面的箭头或圆点出发。
找到通往另一个箭头或星星的路。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Commands: %1.</source>
        <translation>指令：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s).</source>
        <translation>
            <numerusform>%n 发子弹。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n block(s), with: %1.</source>
        <translation>
            <numerusform>最多 %n 块积木，可以使用：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Conditions: %1.</source>
        <translation>条件：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Its program has %n line(s), too many to print here.</source>
        <translation>
            <numerusform>它的程序有 %n 行，太长了，这里印不下。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is too long to write here. Draw the bot&apos;s way through the maze.</source>
        <translation>程序太长，这里写不下。请画出机器人在迷宫里走的路线。</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>No solution within the block limit was found.</source>
        <translation>没有找到不超过积木上限的解法。</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>没有找到解法。</translation>
    </message>
    <message>
        <source>the printer cannot be reached</source>
        <translation>无法连接打印机</translation>
    </message>
    <message>
        <source>no installed font has the letter %1</source>
        <translation>已安装的字体里都没有 %1 这个字</translation>
    </message>
    <message>
        <source>the words of an outline have at most %1 letters</source>
        <translation>用作轮廓的文字最多有 %1 个字</translation>
    </message>
    <message>
        <source>the words of the outline have no letter that can be drawn</source>
        <translation>用作轮廓的文字里没有能画出来的字</translation>
    </message>
    <message>
        <source>Python found an error in line %1 of %2: %3</source>
        <translation>Python 在 %2 的第 %1 行发现了错误：%3</translation>
    </message>
    <message>
        <source>it printed more than %1 MiB without a request</source>
        <translation>它输出了超过 %1 MiB 的内容，却没有发出请求</translation>
    </message>
    <message>
        <source>the bot ended</source>
        <translation>机器人程序结束了</translation>
    </message>
    <message>
        <source>the bot ended without a single request</source>
        <translation>机器人程序一个请求也没发出就结束了</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>它崩溃了</translation>
    </message>
    <message>
        <source>it ended with exit code %1</source>
        <translation>它结束了，退出码是 %1</translation>
    </message>
    <message>
        <source>it printed a line longer than the limit of %1 characters</source>
        <translation>它输出的一行超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>it keeps asking, and never reads the replies</source>
        <translation>它不停地发出请求，却从不读取回复</translation>
    </message>
    <message>
        <source>it may be waiting for a reply to %1, which is no request</source>
        <translation>它可能在等待对 %1 的回复，但那不是有效的请求</translation>
    </message>
    <message>
        <source>its last line has no line end</source>
        <translation>它输出的最后一行没有换行符</translation>
    </message>
    <message>
        <source>it has stopped sending requests</source>
        <translation>它不再发出请求了</translation>
    </message>
    <message>
        <source>it has sent no request; does it flush its output?</source>
        <translation>它还没发出任何请求；请检查它是否刷新（flush）了输出</translation>
    </message>
    <message>
        <source>there is no command to run</source>
        <translation>没有可运行的命令</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>cannot start %1: give its path, and its interpreter if it is a script</source>
        <translation>无法启动 %1：请给出它的路径；如果是脚本，还要给出解释器</translation>
    </message>
    <message>
        <source>cannot start %1: there is no such program</source>
        <translation>无法启动 %1：没有这个程序</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Solved %1 of %2</source>
        <translation>解出 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>mean score %1</source>
        <translation>平均得分 %1</translation>
    </message>
    <message>
        <source>best on %1</source>
        <translation>在 %1 个迷宫中表现最好</translation>
    </message>
    <message>
        <source>%1 is the name of the module that the program needs; choose another</source>
        <translation>%1 是程序所需模块的名称；请换一个名称</translation>
    </message>
    <message>
        <source>%1 is not Mazewright&apos;s own module, so it was not replaced; choose another folder</source>
        <translation>%1 不是 Mazewright 自己的模块，所以没有替换它；请换一个文件夹</translation>
    </message>
    <message>
        <source>The build of %1 failed: %2.</source>
        <translation>%1 构建失败：%2。</translation>
    </message>
    <message>
        <source>it fell into the pit at %1</source>
        <translation>它掉进了 %1 处的坑</translation>
    </message>
    <message>
        <source>it reached the goal</source>
        <translation>它到达了终点</translation>
    </message>
    <message numerus="yes">
        <source>it used all %n command(s)</source>
        <translation>
            <numerusform>它用完了全部 %n 条指令</numerusform>
        </translation>
    </message>
    <message>
        <source>it was still running when its time was up</source>
        <translation>时间到了，它还在运行</translation>
    </message>
    <message>
        <source>Bad request %1</source>
        <translation>无效请求 %1</translation>
    </message>
    <message>
        <source>A selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>That leaves the maze as it is.</source>
        <translation>这样做不会改变迷宫。</translation>
    </message>
    <message>
        <source>Add a maze</source>
        <translation>添加迷宫</translation>
    </message>
    <message>
        <source>Remove a maze</source>
        <translation>移除迷宫</translation>
    </message>
    <message>
        <source>Generate a maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Generate into the selection</source>
        <translation>在选区内生成</translation>
    </message>
    <message>
        <source>A pack holds at most %1 levels.</source>
        <translation>一个关卡包最多有 %1 个关卡。</translation>
    </message>
    <message>
        <source>Remove a level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>Move a level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Retitle the pack</source>
        <translation>修改关卡包标题</translation>
    </message>
    <message>
        <source>Name a chapter</source>
        <translation>给章节命名</translation>
    </message>
    <message>
        <source>A level&apos;s name must be fit for a file, and unlike the others in the pack.</source>
        <translation>关卡名称必须能用作文件名，而且不能和关卡包里的其他关卡重名。</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>加入 %1</translation>
    </message>
    <message numerus="yes">
        <source>Queue %n line(s)</source>
        <translation>
            <numerusform>加入 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n line(s)</source>
        <translation>
            <numerusform>删除 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrap in %1</source>
        <translation>套上 %1</translation>
    </message>
    <message>
        <source>Reorder the lines</source>
        <translation>调整行的顺序</translation>
    </message>
    <message>
        <source>Change line %1</source>
        <translation>修改第 %1 行</translation>
    </message>
    <message numerus="yes">
        <source>Change %n line(s)</source>
        <translation>
            <numerusform>修改 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>First click the square where you think the bot will stop.</source>
        <translation>请先点击你认为机器人会停下的格子。</translation>
    </message>
    <message numerus="yes">
        <source>You won with %n block(s).</source>
        <translation>
            <numerusform>你用 %n 块积木过关了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For three stars, use %n block(s) or fewer.</source>
        <translation>
            <numerusform>要得三颗星，最多只能用 %n 块积木。</numerusform>
        </translation>
    </message>
    <message>
        <source>That earns a medal!</source>
        <translation>你赢得了一枚奖牌！</translation>
    </message>
    <message numerus="yes">
        <source>There is a medal for winning with %n block(s).</source>
        <translation>
            <numerusform>只用 %n 块积木过关，就能得到奖牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n command(s).</source>
        <translation>
            <numerusform>你用 %n 条指令过关了。</numerusform>
        </translation>
    </message>
    <message>
        <source>For three stars, win in %1.</source>
        <translation>要得三颗星，请用 %1 条指令过关。</translation>
    </message>
    <message>
        <source>That beats the shortest way in one run!</source>
        <translation>这比一次运行的最短路线还要短！</translation>
    </message>
    <message>
        <source>No way is shorter!</source>
        <translation>没有更短的路线了！</translation>
    </message>
    <message>
        <source>That is the best way known!</source>
        <translation>这是目前已知最好的路线！</translation>
    </message>
    <message>
        <source>You were right!</source>
        <translation>你猜对了！</translation>
    </message>
    <message>
        <source>That is how it works. Next, it is your turn.</source>
        <translation>就是这样做的。接下来轮到你了。</translation>
    </message>
    <message>
        <source>You had a hint, or saw the program run before.</source>
        <translation>你用过提示，或者之前看过这个程序运行。</translation>
    </message>
    <message>
        <source>You had some help.</source>
        <translation>你用过帮助。</translation>
    </message>
    <message>
        <source>The win was not saved</source>
        <translation>这次过关没能保存</translation>
    </message>
    <message>
        <source>steps count turns size total</source>
        <extracomment>Names to choose for a variable, parted by spaces. Each must be one word.</extracomment>
        <translation>步数 次数 转弯数 大小 总数</translation>
    </message>
    <message>
        <source>walk explore turnAround goBack hop zigzag</source>
        <extracomment>Names to choose for a def, parted by spaces. Each must be one word.</extracomment>
        <translation>走路 探索 掉头 返回 跳一跳 之字形</translation>
    </message>
    <message>
        <source>Choose a number from 1 to %1.</source>
        <translation>请选一个 1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>Change it to</source>
        <translation>改成</translation>
    </message>
    <message>
        <source>compare numbers</source>
        <translation>比较数的大小</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Use a variable</source>
        <translation>使用变量</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Calculate with it</source>
        <translation>用它计算</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>去掉</translation>
    </message>
    <message>
        <source>the &apos;%1&apos;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>this part</source>
        <translation>这一部分</translation>
    </message>
    <message>
        <source>the number</source>
        <translation>这个数</translation>
    </message>
    <message>
        <source>an input</source>
        <translation>一个输入项</translation>
    </message>
    <message>
        <source>this branch</source>
        <translation>这个分支</translation>
    </message>
    <message>
        <source>this block, but not what is in it</source>
        <translation>这块积木，但保留里面的内容</translation>
    </message>
    <message>
        <source>else</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>else if</source>
        <translation>否则如果</translation>
    </message>
    <message>
        <source>this input</source>
        <translation>这个输入项</translation>
    </message>
    <message>
        <source>Set another variable here</source>
        <translation>在这里改设另一个变量</translation>
    </message>
    <message>
        <source>Rename it everywhere to</source>
        <translation>全部改名为</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已经存在。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Start with an Empty Shape</source>
        <translation>从空白形状开始</translation>
    </message>
    <message>
        <source>Replace the Maze</source>
        <translation>替换迷宫</translation>
    </message>
    <message>
        <source>Cells &amp;across</source>
        <translation>横向格数(&amp;A)</translation>
    </message>
    <message>
        <source>Cells &amp;down</source>
        <translation>纵向格数(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rings</source>
        <translation>环数(&amp;R)</translation>
    </message>
    <message>
        <source>Make a Maze Book</source>
        <translation>制作迷宫书</translation>
    </message>
    <message>
        <source>Those of this pack</source>
        <translation>这个关卡包里的迷宫</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>这个关卡</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>换一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit as a Pack</source>
        <translation>作为关卡包编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>保存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Making the mazes…</source>
        <translation>正在生成迷宫…</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>保存迷宫书</translation>
    </message>
    <message>
        <source>mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the book…</source>
        <translation>正在写入迷宫书…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>&amp;Mazes</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>新迷宫</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;uthor</source>
        <translation>作者(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Ans&amp;wers</source>
        <translation>答案(&amp;W)</translation>
    </message>
    <message>
        <source>Four on a page</source>
        <translation>每页四个</translation>
    </message>
    <message>
        <source>Six on a page</source>
        <translation>每页六个</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>数量(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Outlines</source>
        <translation>轮廓(&amp;O)</translation>
    </message>
    <message>
        <source>Every fifth maze has one</source>
        <translation>每五个迷宫中有一个带轮廓</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>算法(&amp;A)</translation>
    </message>
    <message>
        <source>Crossin&amp;gs</source>
        <translation>立交桥(&amp;G)</translation>
    </message>
    <message>
        <source>Width of the &amp;first</source>
        <translation>第一个的宽度(&amp;F)</translation>
    </message>
    <message>
        <source>To suit the paper</source>
        <translation>根据纸张决定</translation>
    </message>
    <message>
        <source>Width of the &amp;last</source>
        <translation>最后一个的宽度(&amp;L)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>External Bot</source>
        <translation>外部机器人</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>B&amp;ot</source>
        <translation>机器人(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Build first</source>
        <translation>先构建(&amp;B)</translation>
    </message>
    <message>
        <source>In the &amp;folder</source>
        <translation>所在文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>None yet: pick a file, or type a command</source>
        <translation>还没有：请选择文件，或输入命令</translation>
    </message>
    <message>
        <source>&amp;Pick a File…</source>
        <translation>选择文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a Script or Program</source>
        <translation>选择脚本或程序</translation>
    </message>
    <message>
        <source>For&amp;get</source>
        <translation>移除(&amp;G)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最少指令数 %1</translation>
    </message>
    <message>
        <source>Check All Levels</source>
        <translation>检查所有关卡</translation>
    </message>
    <message>
        <source>Go to the Level</source>
        <translation>转到该关卡</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Compare Bots</source>
        <translation>比较机器人</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>机器人(&amp;B)</translation>
    </message>
    <message>
        <source>Most moves and &amp;turns</source>
        <translation>移动和转弯次数上限(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Stop each bot when it first reaches the goal</source>
        <translation>机器人第一次到达终点就停止(&amp;S)</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>一个文件夹</translation>
    </message>
    <message>
        <source>&amp;Add a Bot…</source>
        <translation>添加机器人(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose the &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a Folder of Mazes</source>
        <translation>选择迷宫文件夹</translation>
    </message>
    <message>
        <source>Running the bots…</source>
        <translation>正在运行机器人…</translation>
    </message>
    <message>
        <source>Contest Rules</source>
        <translation>竞赛规则</translation>
    </message>
    <message>
        <source>This maze keeps all the rules of micromouse contests.</source>
        <translation>这个迷宫符合电脑鼠竞赛的所有规则。</translation>
    </message>
    <message>
        <source>This maze breaks the rules of micromouse contests. Choose a line to go to its cell.</source>
        <translation>这个迷宫不符合电脑鼠竞赛的规则。选择一行，就能转到对应的格子。</translation>
    </message>
    <message>
        <source>Generate a Contest Maze</source>
        <translation>生成竞赛迷宫</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The maze has 16×16 cells, and keeps the rules of micromouse contests.</source>
        <translation>迷宫是 16×16 格，并且符合电脑鼠竞赛的规则。</translation>
    </message>
    <message>
        <source>&amp;Lead a plain flood fill far astray</source>
        <translation>让普通的洪水填充算法绕远路(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>This format</source>
        <translation>这种格式</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-副本</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>This format would lose:

• %1</source>
        <translation>这种格式会丢失：

• %1</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>仍然导出(&amp;E)</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>已导出为 %1</translation>
    </message>
    <message>
        <source>Exported as %1, without %2.</source>
        <translation>已导出为 %1，但不含%2。</translation>
    </message>
    <message>
        <source>One-ways</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Generate a Maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Generate into the Selection</source>
        <translation>在选区内生成</translation>
    </message>
    <message>
        <source>From 1 to 10. Each point means about twice as much wandering.</source>
        <translation>从 1 到 10。每高一级，要走的冤枉路大约多一倍。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>The dark part of a picture…</source>
        <translation>图片的深色部分…</translation>
    </message>
    <message>
        <source>Choose a Picture for the Outline</source>
        <translation>选择用作轮廓的图片</translation>
    </message>
    <message>
        <source>This needs squares.</source>
        <translation>这需要方形格子。</translation>
    </message>
    <message>
        <source>Rooms &amp;down</source>
        <translation>纵向房间数(&amp;D)</translation>
    </message>
    <message>
        <source>O&amp;utline</source>
        <translation>轮廓(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>文字(&amp;W)</translation>
    </message>
    <message>
        <source>Wa&amp;lls</source>
        <translation>墙(&amp;L)</translation>
    </message>
    <message>
        <source>Thin lines</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>难度(&amp;I)</translation>
    </message>
    <message>
        <source>Whatever the size gives</source>
        <translation>由大小决定</translation>
    </message>
    <message>
        <source>Dead ends o&amp;pened</source>
        <translation>打通的死胡同(&amp;P)</translation>
    </message>
    <message>
        <source>Star&amp;t and goal</source>
        <translation>起点和终点(&amp;T)</translation>
    </message>
    <message>
        <source>In their usual places</source>
        <translation>在通常的位置</translation>
    </message>
    <message>
        <source>Far apart, on the outline</source>
        <translation>在轮廓上，相距较远</translation>
    </message>
    <message>
        <source>As far apart as can be</source>
        <translation>相距越远越好</translation>
    </message>
    <message>
        <source>At the left and the right</source>
        <translation>在左右两侧</translation>
    </message>
    <message>
        <source>Pu&amp;zzle</source>
        <translation>谜题(&amp;Z)</translation>
    </message>
    <message>
        <source>None: only walls</source>
        <translation>无：只有墙</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Is This the Maze?</source>
        <translation>是这个迷宫吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The pink walls are what was read. Correct them here if they do not match the file.</source>
        <translation>粉色的墙是识别出来的结果。如果和文件不一致，请在这里修正。</translation>
    </message>
    <message>
        <source>&amp;Walls are</source>
        <translation>墙是(&amp;W)</translation>
    </message>
    <message>
        <source>The dark parts</source>
        <translation>深色部分</translation>
    </message>
    <message>
        <source>The light parts</source>
        <translation>浅色部分</translation>
    </message>
    <message>
        <source>&amp;Dark is below</source>
        <translation>低于此值算深色(&amp;D)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cells dow&amp;n</source>
        <translation>纵向格数(&amp;N)</translation>
    </message>
    <message>
        <source>Click the &amp;start</source>
        <translation>点选起点(&amp;S)</translation>
    </message>
    <message>
        <source>Click the &amp;goal</source>
        <translation>点选终点(&amp;G)</translation>
    </message>
    <message>
        <source>Drag to &amp;crop</source>
        <translation>拖动裁剪(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Show the &amp;Other Reading</source>
        <translation>显示另一种识别结果(&amp;O)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>冲突项</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>新快捷键(&amp;N)</translation>
    </message>
    <message>
        <source>N&amp;o Key</source>
        <translation>不设快捷键(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>默认(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore All Defaults</source>
        <translation>全部恢复默认(&amp;R)</translation>
    </message>
    <message>
        <source>In Edit, the arrows move the cursor and Enter uses the tool. Shift+arrows select, Alt+arrows move the selection, and Ctrl+arrows toggle a thin wall. Ctrl+wheel zooms; Space or the middle button pans.</source>
        <translation>在编辑模式中，方向键移动光标，Enter 键使用工具。Shift+方向键进行选择，Alt+方向键移动选区，Ctrl+方向键添加或去掉薄墙。Ctrl+滚轮缩放；空格键或鼠标中键平移视图。</translation>
    </message>
    <message>
        <source>The player writes the program. Starter code is optional.</source>
        <translation>玩家自己编写程序。初始代码可有可无。</translation>
    </message>
    <message>
        <source>The starter code wins as it is, and the player runs it to see how.</source>
        <translation>初始代码不用修改就能过关，玩家运行它，看看是怎么做到的。</translation>
    </message>
    <message>
        <source>The starter code lacks some lines, which the player adds.</source>
        <translation>初始代码少了几行，由玩家补上。</translation>
    </message>
    <message>
        <source>The starter code has a mistake, which the player finds.</source>
        <translation>初始代码里有一个错误，由玩家找出来。</translation>
    </message>
    <message>
        <source>The starter code wins, but is over the block limit or longer than par.</source>
        <translation>初始代码能过关，但超过了积木上限或最少指令数。</translation>
    </message>
    <message>
        <source>The player clicks the cell where the starter code will stop. Put the goal there; it is hidden in Play.</source>
        <translation>玩家点击初始代码会停下的格子。请把终点放在那里；终点在游玩模式中是隐藏的。</translation>
    </message>
    <message>
        <source>Levels that follow each other and have the same chapter belong together. Type a new name to begin a chapter.</source>
        <translation>前后相连且章节相同的关卡属于同一章。输入新名称就能开始新的一章。</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 characters.</source>
        <translation>讲解最多有 %1 个字符。</translation>
    </message>
    <message>
        <source>A level can have at most %1 hints.</source>
        <translation>一个关卡最多有 %1 条提示。</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>初始代码</translation>
    </message>
    <message>
        <source>Lesson, Task and Hints</source>
        <translation>讲解、任务和提示</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>章节(&amp;C)</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>讲解文字</translation>
    </message>
    <message>
        <source>Preview of the lesson</source>
        <translation>讲解预览</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>讲解(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Starter code</source>
        <translation>初始代码(&amp;S)</translation>
    </message>
    <message>
        <source>What the player&apos;s program holds at first.</source>
        <translation>玩家的程序一开始的内容。</translation>
    </message>
    <message>
        <source>&amp;Hints</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>One hint on each line, the gentlest first.</source>
        <translation>每行写一条提示，透露最少的放在最前面。</translation>
    </message>
    <message>
        <source>&amp;Medal for at most</source>
        <translation>得奖牌最多可用(&amp;M)</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>不设奖牌</translation>
    </message>
    <message>
        <source> blocks</source>
        <translation> 块积木</translation>
    </message>
    <message>
        <source>Take the Starter Code from &amp;Play</source>
        <translation>从游玩模式获取初始代码(&amp;P)</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>修改讲解</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>not won yet</source>
        <translation>还没过关</translation>
    </message>
    <message>
        <source>a medal</source>
        <translation>一枚奖牌</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>✓ All won</source>
        <translation>✓ 全部过关</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>已过 %1 关，共 %2 关</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 stars</source>
        <translation>%1 得了 %2 颗星，总共有 %3 颗</translation>
    </message>
    <message>
        <source>Change &amp;Player…</source>
        <translation>切换玩家(&amp;P)…</translation>
    </message>
    <message>
        <source>As usual…</source>
        <translation>默认…</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>样式(&amp;T)</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>彩色</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Plain: only the walls</source>
        <translation>简洁：只有墙</translation>
    </message>
    <message>
        <source>The edges of the walls, for a cutter</source>
        <translation>墙的边缘，供切割机使用</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>画出解法(&amp;O)</translation>
    </message>
    <message>
        <source>With &amp;arrows at the way in and out</source>
        <translation>在入口和出口画上箭头(&amp;A)</translation>
    </message>
    <message>
        <source>Longer &amp;side</source>
        <translation>长边(&amp;S)</translation>
    </message>
    <message>
        <source>To suit the maze</source>
        <translation>根据迷宫决定</translation>
    </message>
    <message>
        <source>Printed si&amp;ze</source>
        <translation>打印尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>The usual one here</source>
        <translation>本地常用的纸张</translation>
    </message>
    <message>
        <source>Wall t&amp;hickness</source>
        <translation>墙的厚度(&amp;H)</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Corners</source>
        <translation>墙角(&amp;C)</translation>
    </message>
    <message>
        <source>To suit the cells</source>
        <translation>根据格子决定</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>直角</translation>
    </message>
    <message>
        <source>&amp;Wall colour</source>
        <translation>墙的颜色(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>So&amp;lution colour</source>
        <translation>解法的颜色(&amp;L)</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source> % of a cell</source>
        <translation> % 格宽</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the sheets have only %n page(s).</source>
        <translation>
            <numerusform>没有打印任何内容：练习纸只有 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Rings of a circle</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Backtracker: long, winding ways</source>
        <translation>回溯法：道路又长又弯</translation>
    </message>
    <message>
        <source>Kruskal: many short dead ends</source>
        <translation>Kruskal 算法：有很多短的死胡同</translation>
    </message>
    <message>
        <source>Prim: spreads from one place</source>
        <translation>Prim 算法：从一处向外扩散</translation>
    </message>
    <message>
        <source>Wilson: every maze is as likely</source>
        <translation>Wilson 算法：每种迷宫出现的机会相同</translation>
    </message>
    <message>
        <source>Eller: row by row</source>
        <translation>Eller 算法：逐行生成</translation>
    </message>
    <message>
        <source>Division: long, straight walls</source>
        <translation>分割法：墙又长又直</translation>
    </message>
    <message>
        <source>Hunt and kill: few dead ends</source>
        <translation>猎杀法：死胡同很少</translation>
    </message>
    <message>
        <source>Growing tree: winding and branching</source>
        <translation>生长树：弯弯曲曲，岔路多</translation>
    </message>
    <message>
        <source>Sidewinder: an open top row</source>
        <translation>响尾蛇法：最上面一行畅通</translation>
    </message>
    <message>
        <source>Binary tree: two open sides</source>
        <translation>二叉树：有两条边畅通</translation>
    </message>
    <message>
        <source>Rooms: halls and passages</source>
        <translation>房间法：有大厅和通道</translation>
    </message>
    <message>
        <source>It goes row by row, so it needs squares.</source>
        <translation>它是逐行生成的，所以需要方形格子。</translation>
    </message>
    <message>
        <source>The part that is cut off holds: %1.</source>
        <translation>被裁掉的部分里有：%1。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keep the maze at</source>
        <translation>迷宫保持在(&amp;K)</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>What is cut off</source>
        <translation>被裁掉的内容</translation>
    </message>
    <message>
        <source>The Smallest Program</source>
        <translation>最小的程序</translation>
    </message>
    <message>
        <source>Use as the Medal</source>
        <translation>用作奖牌标准</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Use as Limit and Solution</source>
        <translation>用作上限和解法</translation>
    </message>
    <message>
        <source>&amp;Stop and Show the Best</source>
        <translation>停止并显示最佳结果(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>Trying every program of %n block(s). None smaller wins.</source>
        <translation>
            <numerusform>正在尝试所有 %n 块积木的程序。更小的程序都过不了关。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s). Every smaller program is ruled out.</source>
        <translation>
            <numerusform>%n 块积木。更小的程序都已排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>No program wins this level.</source>
        <translation>没有程序能通过这一关。</translation>
    </message>
    <message numerus="yes">
        <source>The best found has %n block(s).</source>
        <translation>
            <numerusform>找到的最佳程序有 %n 块积木。</numerusform>
        </translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>没有找到。</translation>
    </message>
    <message>
        <source>None has fewer than %1.</source>
        <translation>不可能少于 %1 块。</translation>
    </message>
    <message numerus="yes">
        <source>Set the medal to %n block(s)</source>
        <translation>
            <numerusform>把奖牌标准设为 %n 块积木</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set the limit to %n block(s)</source>
        <translation>
            <numerusform>把上限设为 %n 块积木</numerusform>
        </translation>
    </message>
    <message>
        <source>New easy puzzles</source>
        <translation>新的简单谜题</translation>
    </message>
    <message>
        <source>New medium puzzles</source>
        <translation>新的中等谜题</translation>
    </message>
    <message>
        <source>New hard puzzles</source>
        <translation>新的困难谜题</translation>
    </message>
    <message>
        <source>New plain mazes</source>
        <translation>新的普通迷宫</translation>
    </message>
    <message>
        <source>The whole pack</source>
        <translation>整个关卡包</translation>
    </message>
    <message>
        <source>Print Worksheets</source>
        <translation>打印练习纸</translation>
    </message>
    <message>
        <source>Preview and Print…</source>
        <translation>预览并打印…</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>第一个种子(&amp;F)</translation>
    </message>
    <message>
        <source>On each pa&amp;ge</source>
        <translation>每页数量(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Answer pages at the end</source>
        <translation>在最后附上答案页(&amp;A)</translation>
    </message>
    <message>
        <source>Making the sheets…</source>
        <translation>正在制作练习纸…</translation>
    </message>
    <message>
        <source>Save Worksheets</source>
        <translation>保存练习纸</translation>
    </message>
    <message>
        <source>worksheets</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>换个种子(&amp;N)</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>剪贴板：%1</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>起点和目标</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙和门</translation>
    </message>
    <message>
        <source>One-ways and crossings</source>
        <translation>单行道和立交桥</translation>
    </message>
    <message>
        <source>Crates and gates</source>
        <translation>箱子和闸门</translation>
    </message>
    <message>
        <source>Levers and barriers</source>
        <translation>拉杆和路障</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>绘制%1</translation>
    </message>
    <message numerus="yes">
        <source>Rub out %n mark(s)</source>
        <translation>
            <numerusform>擦掉 %n 个记号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n cell(s)</source>
        <translation>
            <numerusform>擦除 %n 个格子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n thin wall(s)</source>
        <translation>
            <numerusform>擦除 %n 面薄墙</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n thin wall(s)</source>
        <translation>
            <numerusform>绘制 %n 面薄墙</numerusform>
        </translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message numerus="yes">
        <source>Carve through %n cell(s)</source>
        <translation>
            <numerusform>挖通 %n 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>Carve a Passage</source>
        <translation>挖通道</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n mark(s)</source>
        <translation>
            <numerusform>绘制 %n 个记号</numerusform>
        </translation>
    </message>
    <message>
        <source>Chalk Marks</source>
        <translation>粉笔记号</translation>
    </message>
    <message>
        <source>Drag to draw marks, or from a mark to rub them out</source>
        <translation>拖动可以画记号，从记号上开始拖动可以擦掉记号</translation>
    </message>
    <message>
        <source>Drag to paint, right-drag to erase</source>
        <translation>拖动可以绘制，按住右键拖动可以擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Pick a Tile</source>
        <translation>吸取图块</translation>
    </message>
    <message>
        <source>Play from a Cell</source>
        <translation>从某格开始玩</translation>
    </message>
    <message>
        <source>Click the cell to play from</source>
        <translation>点击要从哪个格子开始玩</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Thin Wall</source>
        <translation>薄墙</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>最佳运行</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转弯次数</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>有效距离</translation>
    </message>
    <message>
        <source>The bot&apos;s log</source>
        <translation>机器人的日志</translation>
    </message>
    <message>
        <source>What the bot writes to standard error appears here.</source>
        <translation>机器人写到标准错误的内容会显示在这里。</translation>
    </message>
    <message>
        <source>The last request and its reply</source>
        <translation>最近一个请求及其回复</translation>
    </message>
    <message numerus="yes">
        <source>%n bad request(s). The first was %1</source>
        <translation>
            <numerusform>有 %n 个无效请求。第一个是 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s); looking for fewer…</source>
        <translation>
            <numerusform>✔ 用 %n 条指令可过关；正在寻找更少的…</numerusform>
        </translation>
    </message>
    <message>
        <source>✘ It cannot be won</source>
        <translation>✘ 无法过关</translation>
    </message>
    <message>
        <source>? No route found in time</source>
        <translation>? 在限定时间内没有找到路线</translation>
    </message>
    <message numerus="yes">
        <source>✔ Par is %n command(s), proved</source>
        <translation>
            <numerusform>✔ 最少指令数是 %n，已证明</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s), the best known</source>
        <translation>
            <numerusform>✔ 用 %n 条指令可过关，是已知最好的</numerusform>
        </translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Stop the Playtest</source>
        <translation>停止试玩</translation>
    </message>
    <message>
        <source>Watch a Player Get Stuck</source>
        <translation>看看玩家怎样卡住</translation>
    </message>
    <message>
        <source>Getting stuck</source>
        <translation>卡住的过程</translation>
    </message>
    <message>
        <source>After these commands, the level can no longer be won.</source>
        <translation>执行这些指令后，就再也无法过关了。</translation>
    </message>
    <message>
        <source>Playtesting…</source>
        <translation>正在试玩…</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>Route length %1, decisions %2
Dead ends %3, loops %4</source>
        <translation>路线长度 %1，岔路口 %2
死胡同 %3，环路 %4</translation>
    </message>
    <message>
        <source>Yellow floor is near the start; green, blue and violet are ever farther.</source>
        <translation>黄色地板离起点近；绿色、蓝色、紫色依次越来越远。</translation>
    </message>
    <message>
        <source>Red floor leads only to dead ends.</source>
        <translation>红色地板只通向死胡同。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n block(s)</source>
        <translation>
            <numerusform>%1 / %n 块积木</numerusform>
        </translation>
    </message>
    <message>
        <source>: too many</source>
        <translation>：太多了</translation>
    </message>
    <message>
        <source>Read this program</source>
        <translation>读一读这个程序</translation>
    </message>
    <message>
        <source>Each key moves the bot at once</source>
        <translation>每按一次键，机器人就立刻行动</translation>
    </message>
    <message>
        <source>Recording a macro; %1 ends it</source>
        <translation>正在录制宏；按 %1 结束</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Take Over (%1)</source>
        <translation>接手 (%1)</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.</source>
        <translation>
            <numerusform>标有 ⚠ 的 %n 个迷宫不是起点在左下角、终点在中央，与 mms 机器人的假定不符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were left out, such as %1</source>
        <translation>
            <numerusform>有 %n 个文件被略去，例如 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Lower scores are better, and the worst mazes come first. Click a score to watch that run.</source>
        <translation>得分越低越好，表现最差的迷宫排在最前面。点击得分可以观看那次运行。</translation>
    </message>
    <message>
        <source>Mazes in the folder</source>
        <translation>文件夹里的迷宫</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source> with help</source>
        <translation>（用过帮助）</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>当前玩家：%1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>help same close</source>
        <translation>帮助 相同 接近</translation>
    </message>
    <message>
        <source>Marks by level</source>
        <translation>各关成绩</translation>
    </message>
    <message>
        <source>One edit away</source>
        <translation>只差一处改动</translation>
    </message>
    <message>
        <source>By Student</source>
        <translation>按学生</translation>
    </message>
    <message>
        <source>By Level</source>
        <translation>按关卡</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the files…</source>
        <translation>
            <numerusform>%n 条关于文件的说明…</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Markbook…</source>
        <translation>保存成绩册…</translation>
    </message>
    <message>
        <source>Save the Details…</source>
        <translation>保存明细…</translation>
    </message>
    <message>
        <source>A spreadsheet of stars, with a row for each student</source>
        <translation>记录星星数的电子表格，每名学生占一行</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each student and level</source>
        <translation>每名学生的每个关卡各占一行的电子表格</translation>
    </message>
    <message>
        <source>markbook</source>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩明细</translation>
    </message>
    <message>
        <source>Notes on the Files</source>
        <translation>关于文件的说明</translation>
    </message>
    <message>
        <source>Save Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Click a mark to replay it. &apos;Help&apos; means that the student took help, &apos;same&apos; that another has the same program, and &apos;close&apos; that one edit would make it right.</source>
        <translation>点击一项成绩可以观看回放。“帮助”表示学生用过帮助，“相同”表示另一名学生的程序和它一样，“接近”表示只要改一处就对了。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未交</translation>
    </message>
    <message>
        <source>error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>死循环</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>掉坑</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>未过关</translation>
    </message>
    <message>
        <source>help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>close</source>
        <translation>接近</translation>
    </message>
    <message>
        <source>%1
%2 of %3 stars</source>
        <translation>%1
%2 / %3 颗星</translation>
    </message>
    <message numerus="yes">
        <source>won in %n command(s)</source>
        <translation>
            <numerusform>用 %n 条指令过关</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s).</source>
        <translation>
            <numerusform>尝试了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Help: %1.</source>
        <translation>用过的帮助：%1。</translation>
    </message>
    <message>
        <source>The same program: %1.</source>
        <translation>程序相同的学生：%1。</translation>
    </message>
    <message>
        <source>One edit from right: %1</source>
        <translation>只要改一处就对了：%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Took help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Most common failure</source>
        <translation>最常见的失败原因</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>任务说明</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Marks are listed under this name. It follows the title until you hand the pack out.</source>
        <translation>成绩会列在这个名称下。在你把关卡包发给学生之前，它会随标题一起改变。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>改为朝%1</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Block limit</source>
        <translation>积木上限</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>一次过关</translation>
    </message>
    <message>
        <source>A failed list stays</source>
        <translation>失败后保留列表</translation>
    </message>
    <message>
        <source>The level must be won in one run. A run that fails is taken back, and its list stays to be fixed.</source>
        <translation>这一关必须一次运行就过关。失败的运行会被撤销，列表会保留下来供修改。</translation>
    </message>
    <message>
        <source>Rule of one run</source>
        <translation>一次过关的规则</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hint(s)…</source>
        <translation>
            <numerusform>%1，%n 条提示…</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>None…</source>
        <translation>无…</translation>
    </message>
    <message>
        <source>Stored…</source>
        <translation>已保存…</translation>
    </message>
    <message>
        <source>What a program may use</source>
        <translation>程序可以使用的内容</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制结构</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Change the %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>%1 is allowed</source>
        <translation>允许使用 %1</translation>
    </message>
    <message>
        <source>%1 is not allowed</source>
        <translation>不允许使用 %1</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your own program for this level. It is checked after every edit, and left out of a student&apos;s copy.</source>
        <translation>你自己为这一关写的程序。每次编辑后都会检查它，学生版里不会包含它。</translation>
    </message>
    <message>
        <source>Take It from Play</source>
        <translation>从游玩模式获取</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>won</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>end of the block</source>
        <translation>积木的结尾</translation>
    </message>
    <message>
        <source>Blocks of the program</source>
        <translation>程序的积木</translation>
    </message>
    <message>
        <source>Click a block on the left, or drag it here.</source>
        <translation>点击左边的积木，或者把它拖到这里。</translation>
    </message>
    <message>
        <source> %3 times</source>
        <translation> %3 次</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>repeat %3 times</source>
        <translation>重复执行 %3 次</translation>
    </message>
    <message>
        <source>repeat %2 times</source>
        <translation>重复执行 %2 次</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>一直重复</translation>
    </message>
    <message>
        <source>while %2</source>
        <translation>当 %2 时重复</translation>
    </message>
    <message>
        <source>if %2</source>
        <translation>如果 %2 那么</translation>
    </message>
    <message>
        <source>define %1 %2</source>
        <translation>定义 %1 %2</translation>
    </message>
    <message>
        <source>else if %2</source>
        <translation>否则如果 %2 那么</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>设定 %1</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>将 %1 增加 1</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>重复执行</translation>
    </message>
    <message>
        <source>while</source>
        <translation>当…时重复</translation>
    </message>
    <message>
        <source>if … else</source>
        <translation>如果…否则</translation>
    </message>
    <message>
        <source>if</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>define</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Add a loop that does its lines a number of times</source>
        <translation>添加一个循环，把里面的行执行指定的次数</translation>
    </message>
    <message>
        <source>Add a loop that does its lines until the bot wins</source>
        <translation>添加一个循环，一直执行里面的行，直到机器人过关</translation>
    </message>
    <message>
        <source>Add a loop that goes on as long as something is true</source>
        <translation>添加一个循环，只要条件成立就继续执行</translation>
    </message>
    <message>
        <source>Add lines that run only if something is true</source>
        <translation>添加只在条件成立时才执行的行</translation>
    </message>
    <message>
        <source>Give a name to some lines, so that you can use them again</source>
        <translation>给几行程序起个名字，以后可以再用</translation>
    </message>
    <message>
        <source>Add the line: %1</source>
        <translation>添加一行：%1</translation>
    </message>
    <message>
        <source>%1. %2, from line %3</source>
        <translation>%1. %2，由第 %3 行调用</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Calls, newest first</source>
        <translation>调用（最新的在最前）</translation>
    </message>
    <message>
        <source>The program in Python</source>
        <translation>用 Python 写出的程序</translation>
    </message>
    <message>
        <source>This program is too long to show here.</source>
        <translation>这个程序太长，这里显示不下。</translation>
    </message>
    <message>
        <source>Continue in Python saves all of it.</source>
        <translation>“用 Python 继续”可以保存完整的程序。</translation>
    </message>
    <message>
        <source>never runs</source>
        <translation>不会执行</translation>
    </message>
    <message>
        <source>Mazewright ended before this work was saved:

%1</source>
        <translation>Mazewright 退出时，这些内容还没有保存：

%1</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay (*.mwreplay)</source>
        <translation>回放 (*.mwreplay)</translation>
    </message>
    <message>
        <source>The recording is ready.</source>
        <translation>录制好了。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Bot</source>
        <translation>机器人(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Direct Play</source>
        <translation>直接操控(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>运行或暂停(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>单步(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>重新开始(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Rec&amp;ord</source>
        <translation>录制(&amp;O)</translation>
    </message>
    <message>
        <source>Save Repla&amp;y…</source>
        <translation>保存回放(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Watch My Best Win</source>
        <translation>观看我的最佳过关(&amp;W)</translation>
    </message>
    <message>
        <source>You have not won this level yet.</source>
        <translation>你还没有通过这一关。</translation>
    </message>
    <message>
        <source>Ta&amp;ke Over</source>
        <translation>接手(&amp;K)</translation>
    </message>
    <message>
        <source>Choose the Folder That Holds the Students&apos; Work</source>
        <translation>选择存放学生作业的文件夹</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>A Student&apos;s Copy</source>
        <translation>学生版</translation>
    </message>
    <message>
        <source>A student&apos;s copy has none of your solutions, and it opens without Edit or the solver. Choose the help that students may use.</source>
        <translation>学生版不含你的解法，打开后也没有编辑模式和求解器。请选择学生可以使用哪些帮助。</translation>
    </message>
    <message>
        <source>&amp;Hints: yours first, and then a repair of their own program</source>
        <translation>提示：先给出你写的提示，再帮学生修改他们自己的程序(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;preview, which shows where a program leads before it runs</source>
        <translation>预览：在运行之前显示程序会走到哪里(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Click-to-route, which writes the way to a cell for them</source>
        <translation>点击寻路：替学生写出走到某个格子的路线(&amp;C)</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-学生版</translation>
    </message>
    <message>
        <source>Export a Student&apos;s Copy</source>
        <translation>导出学生版</translation>
    </message>
    <message>
        <source>Pack (*.mwpack)</source>
        <translation>关卡包 (*.mwpack)</translation>
    </message>
    <message>
        <source>Level (*.mwlevel)</source>
        <translation>关卡 (*.mwlevel)</translation>
    </message>
    <message>
        <source>The copy needs a name of its own: this would remove your solutions.</source>
        <translation>学生版需要另取一个文件名，否则你的解法会被删掉。</translation>
    </message>
    <message>
        <source>The student&apos;s copy is %1.</source>
        <translation>学生版已保存为 %1。</translation>
    </message>
    <message>
        <source>The levels now keep their names when their titles change. Save your pack to keep that.</source>
        <translation>现在修改关卡的标题时，它的名称不会再变。请保存关卡包，以保留这项改动。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Each player has their own stars, programs and macros. Pick your name, or type a new one.</source>
        <translation>每个玩家都有自己的星星、程序和宏。请选择你的名字，或者输入一个新名字。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your work is handed in under your name. What is it?</source>
        <translation>作业会用你的名字提交。你叫什么名字？</translation>
    </message>
    <message>
        <source>Choose the Folder That Your Work Goes In</source>
        <translation>选择存放你的作业的文件夹</translation>
    </message>
    <message numerus="yes">
        <source>Your work on %n level(s) is in the file %1</source>
        <translation>
            <numerusform>你在 %n 个关卡中的作业已存入文件 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no work on these levels yet, so nothing was written.</source>
        <translation>你还没有做过这些关卡，所以没有写入任何内容。</translation>
    </message>
    <message>
        <source>The file %1.mwwork holds somebody else&apos;s work, and was left alone.</source>
        <translation>文件 %1.mwwork 里是别人的作业，所以没有改动它。</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>班级(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename Player…</source>
        <translation>给玩家改名(&amp;R)…</translation>
    </message>
    <message>
        <source>Your stars, programs and macros stay yours under the new name.</source>
        <translation>改名以后，你的星星、程序和宏仍然是你的。</translation>
    </message>
    <message>
        <source>&amp;Hand In My Work…</source>
        <translation>交作业(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Bring My Work from a File…</source>
        <translation>从文件导入我的作业(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose the File with Your Name</source>
        <translation>选择带有你名字的文件</translation>
    </message>
    <message>
        <source>Work (*.mwwork)</source>
        <translation>作业 (*.mwwork)</translation>
    </message>
    <message>
        <source>Export a &amp;Student&apos;s Copy…</source>
        <translation>导出学生版(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Mark a Class…</source>
        <translation>批改全班作业(&amp;M)…</translation>
    </message>
    <message>
        <source>it holds neither a program nor a maze</source>
        <translation>里面既没有程序，也没有迷宫</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Redo in Play</source>
        <translation>在游玩模式中重做</translation>
    </message>
    <message>
        <source>Undo in Play</source>
        <translation>在游玩模式中撤销</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>T&amp;ile</source>
        <translation>图块(&amp;I)</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>对称(&amp;Y)</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Mirror Four Ways</source>
        <translation>四向镜像</translation>
    </message>
    <message>
        <source>Half Turn</source>
        <translation>旋转半圈</translation>
    </message>
    <message>
        <source>Quarter Turn</source>
        <translation>旋转四分之一圈</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as Pictur&amp;e</source>
        <translation>复制为图片(&amp;E)</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>取消操作或取消选择</translation>
    </message>
    <message>
        <source>&amp;Lines of the Program</source>
        <translation>程序行(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Type at the Prompt</source>
        <translation>在输入行中输入(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit Line</source>
        <translation>编辑这一行(&amp;E)</translation>
    </message>
    <message>
        <source>Move Lines &amp;Up</source>
        <translation>上移所选行(&amp;U)</translation>
    </message>
    <message>
        <source>Move Lines &amp;Down</source>
        <translation>下移所选行(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Wrap in…</source>
        <translation>套上(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Clear the Program</source>
        <translation>清空程序(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Breakpoint</source>
        <translation>断点(&amp;B)</translation>
    </message>
    <message>
        <source>Continue in Python</source>
        <translation>用 Python 继续</translation>
    </message>
    <message>
        <source>program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Your program is now in %1. Change it in any editor, and press Run Again.</source>
        <translation>你的程序已保存到 %1。用任意编辑器修改它，然后点击“再次运行”。</translation>
    </message>
    <message>
        <source>Run an &amp;Example</source>
        <translation>运行示例(&amp;E)</translation>
    </message>
    <message>
        <source>Flood Fill in Python</source>
        <translation>洪水填充（Python）</translation>
    </message>
    <message>
        <source>Flood Fill in C++</source>
        <translation>洪水填充（C++）</translation>
    </message>
    <message>
        <source>Wall Follower in Python</source>
        <translation>沿墙走（Python）</translation>
    </message>
    <message>
        <source>Wall Follower in C++</source>
        <translation>沿墙走（C++）</translation>
    </message>
    <message>
        <source>Continue in &amp;Python…</source>
        <translation>用 Python 继续(&amp;P)…</translation>
    </message>
    <message>
        <source>E&amp;xternal Bots</source>
        <translation>外部机器人(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Choose a Bot…</source>
        <translation>选择机器人(&amp;C)…</translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation>再次运行(&amp;A)</translation>
    </message>
    <message>
        <source>Compare &amp;Bots…</source>
        <translation>比较机器人(&amp;B)…</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>&amp;Generate a Contest Maze…</source>
        <translation>生成竞赛迷宫(&amp;G)…</translation>
    </message>
    <message>
        <source>Check the Contest R&amp;ules…</source>
        <translation>检查竞赛规则(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>New from Clip&amp;board</source>
        <translation>从剪贴板新建(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Level, Pack, Replay, Program, Maze or Your Work</source>
        <translation>打开关卡、关卡包、回放、程序、迷宫或你的作业</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Mazes…</source>
        <translation>打开迷宫文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save in &amp;Its Contest Format</source>
        <translation>按原竞赛格式保存(&amp;I)</translation>
    </message>
    <message>
        <source>Save &amp;the Program…</source>
        <translation>保存程序(&amp;T)…</translation>
    </message>
    <message>
        <source>There is no program to save yet.</source>
        <translation>还没有可以保存的程序。</translation>
    </message>
    <message>
        <source>Save Program</source>
        <translation>保存程序</translation>
    </message>
    <message>
        <source>Program (*.bot)</source>
        <translation>程序 (*.bot)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Print Worksheets…</source>
        <translation>打印练习纸(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Make a Maze Book…</source>
        <translation>制作迷宫书(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>关于 Mazewright(&amp;A)</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>关于 Mazewright</translation>
    </message>
    <message>
        <source>Mazewright %1, on Qt %2

Edit mazes, and program a bot to solve them.

Progress and recovery copies are in %3</source>
        <translation>Mazewright %1，基于 Qt %2

编辑迷宫，再给机器人编程，让它走出迷宫。

进度和恢复副本保存在 %3</translation>
    </message>
    <message>
        <source>The Spanish and Chinese translations were made by a language model, and no native speaker has checked them.</source>
        <translation>西班牙语和中文翻译由语言模型完成，未经母语人士校对。</translation>
    </message>
    <message>
        <source>Play the &amp;Course</source>
        <translation>学习课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Lesson, Task and &amp;Hints…</source>
        <translation>讲解、任务和提示(&amp;H)…</translation>
    </message>
    <message>
        <source>Find the &amp;Smallest Program…</source>
        <translation>寻找最小的程序(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add a Maze to This Level</source>
        <translation>给这一关添加迷宫(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove This Maze</source>
        <translation>移除这个迷宫(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>A macro needs at least one command.</source>
        <translation>宏至少要有一条指令。</translation>
    </message>
    <message>
        <source>New Macro</source>
        <translation>新建宏</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>One word, such as zigzag</source>
        <translation>一个词，例如“之字形”</translation>
    </message>
    <message>
        <source>That key is also %1. Change one in Settings &gt; Change Keys.</source>
        <translation>这个键也用于“%1”。请在“设置 &gt; 修改快捷键”中改掉其中一个。</translation>
    </message>
    <message>
        <source>You have no macros yet.</source>
        <translation>你还没有宏。</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>&amp;Macro</source>
        <translation>宏(&amp;M)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Other macros need %1, and would be deleted with it: %2</source>
        <translation>其他宏要用到 %1，会和它一起被删除：%2</translation>
    </message>
    <message>
        <source>&amp;Delete Them All</source>
        <translation>全部删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>宏(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Record a Macro</source>
        <translation>录制宏(&amp;R)</translation>
    </message>
    <message>
        <source>Macro from the &amp;Selected Lines…</source>
        <translation>用所选行创建宏(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete a Macro…</source>
        <translation>删除宏(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自动驾驶(&amp;A)</translation>
    </message>
    <message>
        <source>By the &amp;Solver</source>
        <translation>用求解器(&amp;S)</translation>
    </message>
    <message>
        <source>By a &amp;Macro, Over and Over…</source>
        <translation>反复执行一个宏(&amp;M)…</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>开始驾驶</translation>
    </message>
    <message>
        <source>By a &amp;Program File…</source>
        <translation>用程序文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>Commands used %1</source>
        <translation>已用指令 %1</translation>
    </message>
    <message>
        <source>Gems %1/%2</source>
        <translation>宝石 %1/%2</translation>
    </message>
    <message>
        <source>Empty plates %1</source>
        <translation>空压板 %1</translation>
    </message>
    <message>
        <source>Shots left %1</source>
        <translation>剩余子弹 %1</translation>
    </message>
    <message>
        <source>Selected %1×%2</source>
        <translation>已选 %1×%2</translation>
    </message>
    <message>
        <source>Zoom %1 %</source>
        <translation>缩放 %1%</translation>
    </message>
    <message>
        <source>Resize to %1 × %2</source>
        <translation>调整大小为 %1 × %2</translation>
    </message>
    <message>
        <source>The level now allows the commands that this maze needs.</source>
        <translation>这一关现在允许使用这个迷宫需要的指令了。</translation>
    </message>
    <message>
        <source>&amp;Generate a Maze…</source>
        <translation>生成迷宫(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>Start with an &amp;Empty Shape…</source>
        <translation>从空白形状开始(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>&amp;Trim</source>
        <translation>修边(&amp;T)</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>修边</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>添加外墙(&amp;B)</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>添加外墙</translation>
    </message>
    <message>
        <source>Thin Walls to Bloc&amp;ks</source>
        <translation>薄墙转为方块(&amp;K)</translation>
    </message>
    <message>
        <source>Convert to blocks</source>
        <translation>转为方块</translation>
    </message>
    <message>
        <source>Blocks to Thin &amp;Walls</source>
        <translation>方块转为薄墙(&amp;W)</translation>
    </message>
    <message>
        <source>Convert to thin walls</source>
        <translation>转为薄墙</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>左右翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Fli&amp;p Top to Bottom</source>
        <translation>上下翻转(&amp;P)</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s copy, and was left out.</source>
        <translation>%1 是学生版，已被略去。</translation>
    </message>
    <message>
        <source>From This &amp;Level</source>
        <translation>用这个关卡创建(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>空白(&amp;E)</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>用文件创建(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the Levels of the Pack</source>
        <translation>选择关卡包里的关卡</translation>
    </message>
    <message>
        <source>From the &amp;Course</source>
        <translation>用课程创建(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>添加到关卡包</translation>
    </message>
    <message numerus="yes">
        <source>Add %n level(s)</source>
        <translation>
            <numerusform>添加 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Duplicate the Level</source>
        <translation>复制关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate a level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>&amp;Remove the Level</source>
        <translation>移除关卡(&amp;R)</translation>
    </message>
    <message>
        <source>Move the Level &amp;Up</source>
        <translation>上移关卡(&amp;U)</translation>
    </message>
    <message>
        <source>Move the Level Do&amp;wn</source>
        <translation>下移关卡(&amp;W)</translation>
    </message>
    <message>
        <source>Name This &amp;Chapter…</source>
        <translation>给本章命名(&amp;C)…</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>&amp;Begin a new chapter at this level</source>
        <translation>从这一关开始新的一章(&amp;B)</translation>
    </message>
    <message>
        <source>Pack &amp;Title…</source>
        <translation>关卡包标题(&amp;T)…</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>New Pac&amp;k</source>
        <translation>新建关卡包(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Edit the Pack</source>
        <translation>编辑关卡包(&amp;E)</translation>
    </message>
    <message>
        <source>Check All &amp;Levels…</source>
        <translation>检查所有关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>The language will change when Mazewright is next started.</source>
        <translation>语言将在下次启动 Mazewright 时更改。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>文字大小(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Usual Text</source>
        <translation>默认大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>深色模式(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>Change &amp;Keys…</source>
        <translation>修改快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Keys make a list</source>
        <translation>按键编写列表</translation>
    </message>
    <message>
        <source>Keys move the bot</source>
        <translation>按键移动机器人</translation>
    </message>
    <message>
        <source>How keys drive the bot</source>
        <translation>按键怎样控制机器人</translation>
    </message>
    <message>
        <source>Make a list and then run it, or let each key move the bot at once</source>
        <translation>先编好列表再运行，或者每按一次键就让机器人立刻行动</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>   Speed </source>
        <translation>   速度 </translation>
    </message>
    <message>
        <source> %1 a second</source>
        <translation> 每秒 %1 步</translation>
    </message>
    <message>
        <source> instant</source>
        <translation> 瞬间完成</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游玩(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;witch Mode</source>
        <translation>切换模式(&amp;W)</translation>
    </message>
    <message>
        <source>Play from This &amp;Cell</source>
        <translation>从这个格子开始玩(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Terminal</source>
        <translation>终端(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>积木(&amp;B)</translation>
    </message>
    <message>
        <source>P&amp;ython</source>
        <translation>Python(&amp;Y)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>Pre&amp;view of the Way</source>
        <translation>路线预览(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Best Win</source>
        <translation>最佳过关的影子(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>显示解法(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Distance from the Start</source>
        <translation>显示到起点的距离(&amp;D)</translation>
    </message>
    <message>
        <source>Show Dead E&amp;nds</source>
        <translation>显示死胡同(&amp;N)</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>面板(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>日志(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>小地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>The folder in which the bot is started.</source>
        <translation>启动机器人时所在的文件夹。</translation>
    </message>
    <message>
        <source>The colour of the solution.</source>
        <translation>解法的颜色。</translation>
    </message>
    <message>
        <source>Make a contest maze that leads a plain flood fill far astray.</source>
        <translation>生成一个会让普通洪水填充算法绕远路的竞赛迷宫。</translation>
    </message>
    <message>
        <source>maze %1</source>
        <comment>inside a sentence</comment>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>%1 (thin wall %2)</source>
        <translation>%1（薄墙方向：%2）</translation>
    </message>
    <message>
        <source>column %1, %2</source>
        <translation>第 %1 列，%2</translation>
    </message>
    <message>
        <source>columns %1 to %2, %3</source>
        <translation>第 %1 至 %2 列，%3</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>The bot is in row %1, column %2, facing %3. Rows count from 0 at the top, and columns from 0 at the left.</source>
        <translation>机器人在第 %1 行、第 %2 列，朝%3。行从上往下、列从左往右，都从 0 开始数。</translation>
    </message>
    <message>
        <source>The maze is large, so only the part around the bot is described.</source>
        <translation>迷宫很大，所以只描述机器人周围的部分。</translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>inside a sentence</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 That is the block &apos;%2&apos;.</source>
        <translation>%1也就是“%2”积木。</translation>
    </message>
    <message>
        <source>a bot cannot be started: %1</source>
        <translation>无法启动机器人：%1</translation>
    </message>
    <message>
        <source>Freeze the names of the levels</source>
        <translation>固定关卡的名称</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>That was cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n 条指令</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) put in at line %1</source>
        <translation>
            <numerusform>在第 %1 行加入了 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) taken out at line %1</source>
        <translation>
            <numerusform>从第 %1 行起删除了 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The Maze in Words</source>
        <translation>迷宫的文字描述</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>The Maze &amp;in Words…</source>
        <translation>迷宫的文字描述(&amp;I)…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button, and not the mode</comment>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Press the Bot&apos;s &amp;Reset Button</source>
        <translation>按下机器人的复位键(&amp;R)</translation>
    </message>
    <message>
        <source>this is an SVG drawing with text in it, so its name must end in .svg</source>
        <translation>这是一幅带文字的 SVG 图，所以文件名必须以 .svg 结尾</translation>
    </message>
    <message>
        <source> %3 time</source>
        <translation> %3 次</translation>
    </message>
    <message>
        <source>repeat %3 time</source>
        <translation>重复执行 %3 次</translation>
    </message>
    <message>
        <source>The bot got there</source>
        <translation>机器人到啦</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>That was the last level of this chapter!</source>
        <translation>这是本章的最后一关！</translation>
    </message>
    <message>
        <source>That was the very last level!</source>
        <translation>这是全部关卡的最后一关！</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>All My Tries</source>
        <translation>我的所有尝试</translation>
    </message>
    <message>
        <source>In the bot&apos;s own coordinates, this cell is %1 %2</source>
        <translation>在机器人自己的坐标中，这一格是 %1 %2</translation>
    </message>
    <message>
        <source>Re&amp;vert to the Starter Code</source>
        <translation>恢复初始代码(&amp;V)</translation>
    </message>
    <message>
        <source>Shape of &amp;cell</source>
        <translation>格子形状(&amp;C)</translation>
    </message>
    <message>
        <source>Each shape in turn</source>
        <translation>各种形状轮流</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>书</translation>
    </message>
    <message>
        <source>The new mazes</source>
        <translation>新迷宫</translation>
    </message>
    <message>
        <source>An external bot is a program in any language that steers the bot, as it would in the micromouse simulator mms. Help &gt; Manual tells how to write one. It runs with your rights, so choose only one that you trust.</source>
        <translation>外部机器人是用任意语言写成、用来操控机器人的程序，方式与电脑鼠模拟器 mms 相同。编写方法见“帮助 &gt; 手册”。它会以你的权限运行，所以只选择你信任的程序。</translation>
    </message>
    <message>
        <source>No level has a problem.</source>
        <translation>所有关卡都没有问题。</translation>
    </message>
    <message numerus="yes">
        <source>Problems were found in %n level(s). Each is marked with ✘.</source>
        <translation>
            <numerusform>有 %n 个关卡存在问题，每个问题都标有 ✘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add your bots, and choose a folder of mazes. Each bot that you tick runs on each maze. A bot runs with your rights, so choose only those that you trust.</source>
        <translation>添加你的机器人，再选择一个迷宫文件夹。勾选的每个机器人都会跑遍每个迷宫。机器人会以你的权限运行，所以只选择你信任的程序。</translation>
    </message>
    <message>
        <source>For an outline of words</source>
        <translation>用于文字轮廓</translation>
    </message>
    <message>
        <source>Each dead end that is opened makes a loop, and so another way round.</source>
        <translation>每打通一个死胡同，就多一个环路，也就多一条路。</translation>
    </message>
    <message>
        <source>At a crossing, one passage goes over another.</source>
        <translation>在立交处，一条通道从另一条上方经过。</translation>
    </message>
    <message>
        <source>Rooms &amp;across</source>
        <translation>横向房间数(&amp;A)</translation>
    </message>
    <message>
        <source>Shape and size</source>
        <translation>形状和大小</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Alg&amp;orithm</source>
        <translation>算法(&amp;O)</translation>
    </message>
    <message>
        <source>Keys, gems and other items</source>
        <translation>钥匙、宝石和其他物品</translation>
    </message>
    <message>
        <source>Also with</source>
        <translation>另外加入</translation>
    </message>
    <message>
        <source>This is shown above the maze.
You can write **bold**, `code` and lists.
The box on the right shows how it will look.</source>
        <translation>这些文字显示在迷宫上方。
可以写 **粗体**、`code` 和列表。
右边的框显示实际效果。</translation>
    </message>
    <message>
        <source>The same seed and the same choices always give the same maze.</source>
        <translation>种子和选项相同，得到的迷宫就一定相同。</translation>
    </message>
    <message>
        <source>The smallest program is often a trick. So it makes a better medal than a block limit, which should let the natural answers pass. Only a level with a block limit can have a medal.</source>
        <translation>最小的程序往往靠取巧，所以更适合用作奖牌；积木上限则应让自然的答案也能通过。只有设了积木上限的关卡才能有奖牌。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>the picture is damaged, or too large to be read in this format; try saving it as PNG</source>
        <translation>图片已损坏，或者太大而无法以这种格式读取；请试着另存为 PNG</translation>
    </message>
</context>
<context>
    <name>mw::Assistant</name>
    <message>
        <source>Your program wins already. Run it!</source>
        <translation>你的程序已经能过关了。运行它吧！</translation>
    </message>
    <message>
        <source>The bot cannot go on from where your program ends.</source>
        <translation>机器人没法从你的程序结束的地方继续走。</translation>
    </message>
    <message>
        <source>In this level, the way is yours to find. Give the bot its commands in the list.</source>
        <translation>这一关的路要由你自己来找。请在列表里给机器人下指令。</translation>
    </message>
    <message>
        <source>No route was found in time.</source>
        <translation>在限定时间内没有找到路线。</translation>
    </message>
    <message>
        <source>The bot cannot reach %1.</source>
        <translation>机器人到不了 %1。</translation>
    </message>
    <message>
        <source>The solver finds a route through one maze. This level needs one program for all of them.</source>
        <translation>求解器只能找出一个迷宫的路线，而这一关需要用一个程序走通所有迷宫。</translation>
    </message>
    <message>
        <source>The solver found no way to win from here.</source>
        <translation>求解器没有找到从这里过关的办法。</translation>
    </message>
    <message>
        <source>Autopilot. Press any command key to take over.</source>
        <translation>正在自动驾驶。按任意指令键就能接手。</translation>
    </message>
</context>
<context>
    <name>mw::Tutor</name>
    <message>
        <source>Your teacher has turned hints off here.</source>
        <translation>老师关闭了这里的提示。</translation>
    </message>
    <message>
        <source>Put your finger on the bot. Move it as the program says, one command at a time.</source>
        <translation>把手指放在机器人上。照着程序移动手指，一次走一条指令。</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>让我想想…</translation>
    </message>
    <message>
        <source>You are one change away from a win.</source>
        <translation>你只要再改一处就能过关了。</translation>
    </message>
    <message numerus="yes">
        <source>You are %n change(s) away from a win.</source>
        <translation>
            <numerusform>你再改 %n 处就能过关了。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::LiveBot</name>
    <message>
        <source>Replay of an external bot.</source>
        <translation>外部机器人的回放。</translation>
    </message>
    <message>
        <source>The bot did not run: %1.</source>
        <translation>机器人没有运行：%1。</translation>
    </message>
    <message>
        <source>The bot fell into a pit.</source>
        <translation>机器人掉进了坑里。</translation>
    </message>
    <message>
        <source>The bot was stopped: its run is too long to keep.</source>
        <translation>机器人已被停止：它运行得太久，记录存不下了。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>The bot is silent: %1.</source>
        <translation>机器人没有动静：%1。</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 正在运行。</translation>
    </message>
    <message>
        <source>The build failed: %1.</source>
        <translation>构建失败：%1。</translation>
    </message>
    <message>
        <source>The bot was stopped: %1.</source>
        <translation>机器人已被停止：%1。</translation>
    </message>
    <message>
        <source>The bot has ended, after reaching the goal.</source>
        <translation>机器人到达了终点，运行已结束。</translation>
    </message>
    <message>
        <source>The bot has ended without reaching a goal.</source>
        <translation>机器人的运行已结束，没有到达终点。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>An external bot has the maze. Stop it to play.</source>
        <translation>外部机器人正在使用这个迷宫。停止它以后才能玩。</translation>
    </message>
</context>
<context>
    <name>mw::Document</name>
    <message>
        <source>%1 was changed by another program, and was left as it is. Use Export to write another file.</source>
        <translation>%1 已被其他程序修改，所以保持原样。请用“导出”写入另一个文件。</translation>
    </message>
    <message>
        <source>it now holds another kind of file</source>
        <translation>它现在是另一种文件了</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>mw::Recovery</name>
    <message>
        <source>The recovery copy is not up to date, so save soon. %1</source>
        <translation>恢复副本不是最新的，请尽快保存。%1</translation>
    </message>
</context>
<context>
    <name>mw::EventLog</name>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>The log ends here, because %1 cannot be written: %2</source>
        <translation>日志到此结束，因为无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>mw::Playback</name>
    <message>
        <source>The bot is running. Stop it first.</source>
        <translation>机器人正在运行。请先让它停下。</translation>
    </message>
    <message>
        <source>The list is empty. Add a command first.</source>
        <translation>列表是空的。请先添加一条指令。</translation>
    </message>
</context>
<context>
    <name>mw::Player</name>
    <message>
        <source>This level asks for your guess, so no other bot can play it.</source>
        <translation>这一关要你来猜，所以不能让别的机器人来玩。</translation>
    </message>
</context>
<context>
    <name>mw::PlaySession</name>
    <message>
        <source>The bot is running. Stop it first.</source>
        <translation>机器人正在运行。请先让它停下。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>现在没有在运行。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Play from %1</source>
        <translation>从 %1 开始玩</translation>
    </message>
    <message>
        <source>Guess %1</source>
        <translation>猜 %1</translation>
    </message>
    <message>
        <source>That maze cannot be shown now.</source>
        <translation>现在无法显示那个迷宫。</translation>
    </message>
    <message numerus="yes">
        <source>Run %n command(s)</source>
        <translation>
            <numerusform>运行 %n 条指令</numerusform>
        </translation>
    </message>
    <message>
        <source>This win took several runs, and they do not join into one.</source>
        <translation>这次过关用了多次运行，它们无法连成一次。</translation>
    </message>
</context>
<context>
    <name>mw::Replayer</name>
    <message>
        <source>The replay is damaged at move %1: %2</source>
        <translation>回放在第 %1 步处损坏：%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>This is a replay. Take over to play on from here.</source>
        <translation>这是回放。点击“接手”就能从这里接着玩。</translation>
    </message>
</context>
<context>
    <name>mw::Profile</name>
    <message>
        <source>There is already a player called %1 here. Choose another name.</source>
        <translation>这里已经有一个叫 %1 的玩家了。请换一个名字。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be renamed.</source>
        <translation>无法重命名文件夹 %1。</translation>
    </message>
</context>
<context>
    <name>mw::QueueKeeper</name>
    <message>
        <source>Your program was not stored. %1</source>
        <translation>你的程序没能保存。%1</translation>
    </message>
</context>
<context>
    <name>mw::Referee</name>
    <message>
        <source>Your program could not be brought over to the changed level. %1</source>
        <translation>你的程序没能转到修改后的关卡里。%1</translation>
    </message>
    <message>
        <source>No single run wins</source>
        <translation>无法一次过关</translation>
    </message>
    <message>
        <source>Shortest way %1</source>
        <translation>最短路线 %1</translation>
    </message>
    <message>
        <source>Best known way %1</source>
        <translation>已知最佳路线 %1</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n command(s). Only a win from the start earns stars.</source>
        <translation>
            <numerusform>你用 %n 条指令过关了。只有从起点出发过关才能得到星星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot won in %n command(s). That earns no stars.</source>
        <translation>
            <numerusform>自动驾驶用 %n 条指令过关了。这样得不到星星。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Listing</name>
    <message>
        <source>true</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>false</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>看这里</translation>
    </message>
    <message>
        <source>fell here</source>
        <translation>在这里掉坑</translation>
    </message>
    <message>
        <source>bumped here</source>
        <translation>在这里撞上</translation>
    </message>
    <message>
        <source>stopped here</source>
        <translation>在这里停下</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>没有用到</translation>
    </message>
    <message>
        <source>never runs</source>
        <translation>不会执行</translation>
    </message>
</context>
<context>
    <name>mw::ProgramEditor</name>
    <message>
        <source>Select a line of an &apos;if&apos; first.</source>
        <translation>请先选中“如果”（if）的一行。</translation>
    </message>
    <message>
        <source>No block is open.</source>
        <translation>没有尚未结束的积木。</translation>
    </message>
    <message>
        <source>This goes into an &apos;if&apos; or a &apos;while&apos;. Add one of those first.</source>
        <translation>这块积木要放进“如果”或“当…时重复”里。请先添加其中一个。</translation>
    </message>
    <message>
        <source>This takes the place of a number. Add a block that has one first.</source>
        <translation>这块积木用来代替一个数。请先添加一块带数的积木。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>mw::Actions</name>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
</context>
<context>
    <name>mw::Banner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>mw::Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Making the maze…</source>
        <translation>正在生成迷宫…</translation>
    </message>
</context>
<context>
    <name>mw::SourceView</name>
    <message>
        <source>The file, with the maze that was read laid over it</source>
        <translation>原文件，上面叠放着识别出的迷宫</translation>
    </message>
</context>
<context>
    <name>mw::Editor</name>
    <message>
        <source>Move the selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Click or press Enter to put it down; Esc cancels.</source>
        <translation>点击或按 Enter 键放下；按 Esc 键取消。</translation>
    </message>
    <message>
        <source>Move with the arrows, and press Enter to finish.</source>
        <translation>用方向键移动，按 Enter 键完成。</translation>
    </message>
</context>
<context>
    <name>mw::MazeStrip</name>
    <message>
        <source>Results in each maze</source>
        <translation>各个迷宫的结果</translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>迷宫 %1：%2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
</context>
<context>
    <name>mw::WinCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n 颗星。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::BlockPalette</name>
    <message>
        <source>Blocks to add</source>
        <translation>可添加的积木</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>正在添加 %1</translation>
    </message>
</context>
<context>
    <name>mw::LineList</name>
    <message>
        <source>Click to make a run pause at this line</source>
        <translation>点击后，运行到这一行就会暂停</translation>
    </message>
    <message>
        <source>This line has no number, name or condition to change.</source>
        <translation>这一行没有可以修改的数、名字或条件。</translation>
    </message>
    <message>
        <source>The block itself</source>
        <translation>积木本身</translation>
    </message>
</context>
<context>
    <name>mw::PartPicker</name>
    <message>
        <source>Change this part</source>
        <translation>修改这一部分</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Rub out a digit</source>
        <translation>删掉一位数字</translation>
    </message>
    <message>
        <source>That number is too big for the bot.</source>
        <translation>这个数太大，机器人算不了。</translation>
    </message>
</context>
<context>
    <name>mw::ProgramPane</name>
    <message>
        <source>Wrap in…</source>
        <translation>套上…</translation>
    </message>
    <message>
        <source>Put the selected lines, or all of them, inside a loop or an if</source>
        <translation>把选中的行或所有行放进循环或“如果”里</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Delete the whole program. Undo brings it back.</source>
        <translation>删除整个程序。点击“撤销”可以找回来。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected line, or drag a line here</source>
        <translation>删除选中的行，也可以把一行拖到这里</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>line 1, </source>
        <translation>第 1 行，</translation>
    </message>
    <message>
        <source>This level allows no loop and no &apos;if&apos;.</source>
        <translation>这一关不允许使用循环和“如果”。</translation>
    </message>
    <message>
        <source>Put the selected lines inside</source>
        <translation>把选中的行放进</translation>
    </message>
    <message>
        <source>Put all the lines inside</source>
        <translation>把所有行放进</translation>
    </message>
</context>
<context>
    <name>mw::Prompt</name>
    <message>
        <source>Command prompt</source>
        <translation>指令输入行</translation>
    </message>
    <message>
        <source>Press / to type</source>
        <translation>按 / 键输入</translation>
    </message>
</context>
<context>
    <name>mw::QueueModel</name>
    <message>
        <source>inside line %1</source>
        <translation>在第 %1 行里面</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>断点</translation>
    </message>
</context>
<context>
    <name>mw::Brief</name>
    <message>
        <source>Hint %1: %2</source>
        <translation>提示 %1：%2</translation>
    </message>
    <message>
        <source>Hide the Lesson</source>
        <translation>隐藏讲解</translation>
    </message>
    <message>
        <source>Show the Lesson</source>
        <translation>显示讲解</translation>
    </message>
</context>
<context>
    <name>mw::DiskWatcher</name>
    <message>
        <source>%1 is gone from the disk. Save to keep it.</source>
        <translation>%1 已经不在磁盘上了。要留下它，请保存。</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>The file on disk can no longer be opened, so save to keep this copy. %1</source>
        <translation>磁盘上的文件已经打不开了，要留下这一份，请保存。%1</translation>
    </message>
    <message>
        <source>Reloaded, as it changed on disk. Undo in Edit brings the old one back.</source>
        <translation>磁盘上的文件变了，已重新加载。在编辑模式中撤销，就能找回旧版本。</translation>
    </message>
</context>
<context>
    <name>mw::Tab</name>
    <message>
        <source>Mazes of this level</source>
        <translation>这一关的迷宫</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>This level has changed since you played it. Your program is still here.</source>
        <translation>你上次玩过以后，这一关被修改了。你的程序还在。</translation>
    </message>
    <message>
        <source>This draft cannot be played: %1.</source>
        <translation>这个草稿无法游玩：%1。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Without a block limit, only the first maze is played.</source>
        <translation>没有积木上限时，只会玩第一个迷宫。</translation>
    </message>
    <message>
        <source>You are trying the level from %1. Restart puts the bot back on the start.</source>
        <translation>你正在从 %1 开始试玩这一关。点击“重新开始”，机器人就会回到起点。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：第 %2 关，共 %3 关</translation>
    </message>
    <message>
        <source>*This was the lesson of level %1.*</source>
        <translation>*这是第 %1 关的讲解*。</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>倒回</translation>
    </message>
    <message>
        <source>The bot has reached a flag! Make a new list that goes on from there.</source>
        <translation>机器人到达旗子了！请编一个新列表，从那里接着走。</translation>
    </message>
    <message>
        <source>That is your guess. Run the program to find out!</source>
        <translation>这就是你猜的位置。运行程序，看看对不对！</translation>
    </message>
    <message>
        <source>Shall the bot find the way to that square by itself? That counts as help.</source>
        <translation>要让机器人自己找到去那个格子的路吗？这会算作用过帮助。</translation>
    </message>
    <message>
        <source>Find the Way</source>
        <translation>帮我找路</translation>
    </message>
    <message>
        <source>Tell Me More</source>
        <translation>再多说一点</translation>
    </message>
    <message>
        <source>Do It for Me</source>
        <translation>帮我改好</translation>
    </message>
    <message>
        <source>You have another unfinished program for this level.</source>
        <translation>你在这一关还有另一个没写完的程序。</translation>
    </message>
    <message>
        <source>Show That One</source>
        <translation>显示那一个</translation>
    </message>
    <message>
        <source>Delete That One</source>
        <translation>删除那一个</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>This level does not allow %1.</source>
        <translation>这一关不允许使用 %1。</translation>
    </message>
    <message>
        <source>The level can no longer be won from here.</source>
        <translation>从这里已经无法过关了。</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Step(s)</source>
        <translation>
            <numerusform>撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Maze %1. %2</source>
        <translation>迷宫 %1。%2</translation>
    </message>
    <message>
        <source>What the bot did in this run stays done, and its commands count, unless you take it back.</source>
        <translation>机器人在这次运行中做过的事会保留，用掉的指令也会计数，除非你撤销这次运行。</translation>
    </message>
    <message>
        <source>You stopped the bot, so it went back to its last flag, or to the start.</source>
        <translation>你让机器人停下了，所以它回到了上一面旗子或起点。</translation>
    </message>
    <message>
        <source>Bring My List Back</source>
        <translation>找回我的列表</translation>
    </message>
    <message>
        <source>Take the Run Back</source>
        <translation>撤销这次运行</translation>
    </message>
    <message>
        <source>The Bot menu can describe the maze in words.</source>
        <translation>“机器人”菜单可以用文字描述迷宫。</translation>
    </message>
</context>
<context>
    <name>mw::Workspace</name>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新读取文件</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>The pasted maze</source>
        <translation>粘贴的迷宫</translation>
    </message>
    <message>
        <source>This file holds the work of %1. Do you want to bring it to this computer, and play on as %1?

A teacher who wants to mark it chooses Class &gt; Mark a Class instead.</source>
        <translation>这个文件里是 %1 的作业。你想把它导入这台电脑，并以 %1 的身份接着玩吗？

如果你是老师，想批改它，请改选“班级 &gt; 批改全班作业”。</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>接着玩(&amp;P)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>You are playing as %1, and your work on %n level(s) is here.</source>
        <translation>
            <numerusform>当前玩家是 %1，你在 %n 个关卡中的作业已经导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is open in a tab, so it was not replaced. Choose another name.</source>
        <translation>%1 正在一个标签页中打开，所以没有替换它。请换一个文件名。</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Pack (*.mwpack)</source>
        <translation>关卡包 (*.mwpack)</translation>
    </message>
    <message>
        <source>Level (*.mwlevel)</source>
        <translation>关卡 (*.mwlevel)</translation>
    </message>
    <message>
        <source>%1 was left as it is, because its format cannot hold %2. Save keeps all of it as a level.</source>
        <translation>%1 保持原样，因为它的格式无法保存%2。用“保存”可以把全部内容存为关卡。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Your program for %1 cannot be stored. %2</source>
        <translation>无法保存你为 %1 写的程序。%2</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>仍然关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>mw::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>mw::MainWindow</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡列表</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>External Bot</source>
        <translation>外部机器人</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>End Rec&amp;ording</source>
        <translation>结束录制(&amp;O)</translation>
    </message>
    <message>
        <source>Rec&amp;ord</source>
        <translation>录制(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>The Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>First Moves</source>
        <extracomment>first-steps
----------
corners
----------
second-thoughts
----------
half-done
----------
one-wrong-move
----------
where-will-it-stop</extracomment>
        <translation>开始行动</translation>
    </message>
    <message>
        <source>First Steps</source>
        <extracomment>first-steps</extracomment>
        <translation>第一步</translation>
    </message>
    <message>
        <source>The orange bot wants to get to the green star. It does only what you tell it.

Click the arrow buttons, or press the arrow keys, to make a list of moves. Then click **Run**.</source>
        <extracomment>first-steps</extracomment>
        <translation>橙色的机器人想走到绿色的星星那里。你让它做什么，它才做什么。

点击箭头按钮，或者按方向键，把要走的每一步排成一个列表。然后点击**运行**。</translation>
    </message>
    <message>
        <source>Go right two times, down two times, and right one more time.</source>
        <extracomment>first-steps</extracomment>
        <translation>向右走两次，向下走两次，再向右走一次。</translation>
    </message>
    <message>
        <source>Each move takes the bot one square. The list needs five moves.</source>
        <extracomment>first-steps</extracomment>
        <translation>机器人每一步走一格。列表里需要五步。</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>corners</extracomment>
        <translation>拐弯</translation>
    </message>
    <message>
        <source>The dotted line shows where your list leads. The shortest way earns three stars.</source>
        <extracomment>corners</extracomment>
        <translation>虚线表示你的列表会走到哪里。走最短的路线能得三颗星。</translation>
    </message>
    <message>
        <source>The way along the bottom is longer. Start by going right.</source>
        <extracomment>corners</extracomment>
        <translation>沿着底边的路比较远。先向右走。</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <extracomment>second-thoughts</extracomment>
        <translation>再想一想</translation>
    </message>
    <message>
        <source>Only one way gets through. If you add a wrong move, click Delete to take it away.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>只有一条路走得通。如果加错了一步，点击“删除”把它去掉。</translation>
    </message>
    <message>
        <source>Start at the star, and follow the path backwards with your finger.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>从星星开始，用手指沿着路倒着走。</translation>
    </message>
    <message>
        <source>The bot must first go right, and then up.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>机器人要先向右走，再向上走。</translation>
    </message>
    <message>
        <source>Half Done</source>
        <extracomment>half-done</extracomment>
        <translation>做了一半</translation>
    </message>
    <message>
        <source>Somebody began this list. Add the moves that are missing at the end.</source>
        <extracomment>half-done</extracomment>
        <translation>有人给这个列表开了个头。请在最后补上缺少的几步。</translation>
    </message>
    <message>
        <source>Look where the dotted line ends. Go on from there.</source>
        <extracomment>half-done</extracomment>
        <translation>看看虚线停在哪里，从那里接着走。</translation>
    </message>
    <message>
        <source>One Wrong Move</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>走错一步</translation>
    </message>
    <message>
        <source>A mistake in a list is called a **bug**. Run the list first, and watch where the bot goes wrong.

To fix a line, click it and then click **Delete**. A new move goes where the orange mark is.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>列表里的错误叫作 **bug**。先运行列表，看看机器人在哪里走错了。

要改正一行，先点击它，再点击**删除**。新的一步会加在橙色标记所在的位置。</translation>
    </message>
    <message>
        <source>One move in this list is wrong. Find it, and put it right.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>这个列表里有一步是错的。找到它，把它改对。</translation>
    </message>
    <message>
        <source>The bot does well until it gets to the bottom.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>机器人走到最下面之前都没有错。</translation>
    </message>
    <message>
        <source>One line says moveLeft. Does the bot ever need to go left?</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>有一行是 moveLeft（向左走）。机器人需要向左走吗？</translation>
    </message>
    <message>
        <source>Where Will It Stop?</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>它会停在哪里？</translation>
    </message>
    <message>
        <source>Now you be the bot! There is no star and no dotted line. Read the list from top to bottom, and move your finger one square for each line.</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>现在你来当机器人！这里没有星星，也没有虚线。从上往下读列表，每读一行，就把手指移动一格。</translation>
    </message>
    <message>
        <source>Where will the bot stop? Click that square. Then click Run.</source>
        <extracomment>where-will-it-stop
----------
count-along
----------
dizzy
----------
true-or-false
----------
edge-to-edge
----------
both-must-be-true
----------
follow-the-call
----------
bigger-each-time
----------
waiting-lines
----------
hand-on-paper
----------
slide-away</extracomment>
        <translation>机器人会停在哪里？点击那个格子，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Count the moves to the right first. Then count down and up.</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>先数向右走了几步，再数向下和向上走了几步。</translation>
    </message>
    <message>
        <source>Loops</source>
        <extracomment>say-it-once
----------
again-and-again
----------
three-sides
----------
two-at-a-time
----------
staircase
----------
not-far-enough
----------
far-too-long
----------
count-along
----------
battlements</extracomment>
        <translation>循环</translation>
    </message>
    <message>
        <source>Say It Once</source>
        <extracomment>say-it-once</extracomment>
        <translation>只说一遍</translation>
    </message>
    <message>
        <source>A **loop** does the same thing many times. `repeat 6` does the lines between `{` and `}` six times.

A list with loops is called a **program**. Each move and each loop in it is one **block**. This program has only 2 blocks, and it gives the bot 6 commands.</source>
        <extracomment>say-it-once</extracomment>
        <translation>**循环**能把同一件事做很多次。`repeat 6`（重复执行 6 次）会把 `{` 和 `}` 之间的行做六次。

带循环的列表叫作**程序**。程序里的每一步、每个循环都是一块**积木**。这个程序只有 2 块积木，却给了机器人 6 条指令。</translation>
    </message>
    <message>
        <source>Click Run, and watch which line is lit as the bot moves.</source>
        <extracomment>say-it-once
----------
two-at-a-time
----------
ready-aim-fire
----------
hop
----------
treasure-first
----------
one-or-the-other
----------
three-choices
----------
up-to-the-edge
----------
either-side
----------
a-new-word
----------
how-far
----------
no-loop-needed
----------
x-marks-the-spot
----------
back-where-i-began
----------
one-way-street
----------
here-and-there
----------
pull-the-lever
----------
fill-the-hole
----------
open-sesame</extracomment>
        <translation>点击“运行”，看看机器人行动时哪一行会亮起来。</translation>
    </message>
    <message>
        <source>Again and Again</source>
        <extracomment>again-and-again</extracomment>
        <translation>一遍又一遍</translation>
    </message>
    <message>
        <source>Click repeat, and then go right. Click the number in the loop to change it. Use only 2 blocks.</source>
        <extracomment>again-and-again</extracomment>
        <translation>先点击“重复执行”，再点击“向右走”。点击循环里的数字可以修改它。只能用 2 块积木。</translation>
    </message>
    <message>
        <source>Count the steps from the bot to the star.</source>
        <extracomment>again-and-again</extracomment>
        <translation>数一数从机器人到星星有几步。</translation>
    </message>
    <message>
        <source>The move must be inside the loop, between { and }.</source>
        <extracomment>again-and-again</extracomment>
        <translation>这一步必须放在循环里面，也就是 { 和 } 之间。</translation>
    </message>
    <message>
        <source>Three Sides</source>
        <extracomment>three-sides</extracomment>
        <translation>三条边</translation>
    </message>
    <message>
        <source>Use three loops, one after the other. To get out of a loop, click the line where it ends. Do not fall into the black pits!</source>
        <extracomment>three-sides</extracomment>
        <translation>用三个循环，一个接一个。要跳出循环，就点击它结尾的那一行。别掉进黑色的坑里！</translation>
    </message>
    <message>
        <source>You need one loop for each side: right, then down, then left.</source>
        <extracomment>three-sides</extracomment>
        <translation>每条边需要一个循环：先向右，再向下，最后向左。</translation>
    </message>
    <message>
        <source>Before you add the next loop, click the end of the last one. The orange mark must be below it.</source>
        <extracomment>three-sides</extracomment>
        <translation>添加下一个循环之前，先点击上一个循环的结尾。橙色标记必须在它的下面。</translation>
    </message>
    <message>
        <source>If a loop has landed inside another one, drag it out.</source>
        <extracomment>three-sides</extracomment>
        <translation>如果一个循环跑到另一个循环里面去了，就把它拖出来。</translation>
    </message>
    <message>
        <source>Two at a Time</source>
        <extracomment>two-at-a-time</extracomment>
        <translation>一次两步</translation>
    </message>
    <message>
        <source>A loop can hold more than one line. The bot does **all** the lines inside, from top to bottom, and then it starts again.

Here it goes up, right, up, right, and so on.</source>
        <extracomment>two-at-a-time</extracomment>
        <translation>一个循环里可以放好几行。机器人会从上到下做完里面**所有**的行，然后再从头开始。

在这里，它会向上、向右、向上、向右，这样一直走下去。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <extracomment>staircase</extracomment>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Find the piece that comes again and again, and put all of it in one loop.</source>
        <extracomment>staircase</extracomment>
        <translation>找出重复出现的那一段，把它整个放进一个循环里。</translation>
    </message>
    <message>
        <source>Each stair takes two moves.</source>
        <extracomment>staircase</extracomment>
        <translation>每级台阶要走两步。</translation>
    </message>
    <message>
        <source>Go right and then down. How many stairs are there?</source>
        <extracomment>staircase</extracomment>
        <translation>先向右走，再向下走。一共有几级台阶？</translation>
    </message>
    <message>
        <source>Not Far Enough</source>
        <extracomment>not-far-enough</extracomment>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>This program does not get to the star. Change one thing in it.</source>
        <extracomment>not-far-enough</extracomment>
        <translation>这个程序走不到星星。请修改其中的一处。</translation>
    </message>
    <message>
        <source>The moves are right. Count the stairs.</source>
        <extracomment>not-far-enough</extracomment>
        <translation>走法是对的。数一数台阶。</translation>
    </message>
    <message>
        <source>Far Too Long</source>
        <extracomment>far-too-long</extracomment>
        <translation>太长啦</translation>
    </message>
    <message>
        <source>This list wins, but it has 12 blocks. Win with 5. You can click Clear to start with an empty list.</source>
        <extracomment>far-too-long</extracomment>
        <translation>这个列表能过关，但它有 12 块积木。请只用 5 块过关。你可以点击“清空”，从空列表开始。</translation>
    </message>
    <message>
        <source>Read the list out loud. After how many lines does it start to sound the same?</source>
        <extracomment>far-too-long</extracomment>
        <translation>把列表大声读出来。读了几行以后，听起来就开始重复了？</translation>
    </message>
    <message>
        <source>The first four lines come three times.</source>
        <extracomment>far-too-long</extracomment>
        <translation>前四行出现了三次。</translation>
    </message>
    <message>
        <source>Count Along</source>
        <extracomment>count-along</extracomment>
        <translation>跟着数</translation>
    </message>
    <message>
        <source>Finish the first loop before you go on. It takes the bot 3 squares right and 3 squares down.</source>
        <extracomment>count-along</extracomment>
        <translation>先做完第一个循环，再往下看。它让机器人向右走 3 格，向下走 3 格。</translation>
    </message>
    <message>
        <source>Battlements</source>
        <extracomment>battlements</extracomment>
        <translation>城墙垛口</translation>
    </message>
    <message>
        <source>A loop can hold other loops. Each time the outer loop goes round, the inner loops run all the way through.</source>
        <extracomment>battlements</extracomment>
        <translation>循环里面还可以放循环。外面的循环每转一圈，里面的循环都会完整地运行一遍。</translation>
    </message>
    <message>
        <source>Each big stair goes across and then down. Count the steps of one stair, and then count the stairs.</source>
        <extracomment>battlements</extracomment>
        <translation>每级大台阶都是先横着走，再向下走。先数一级台阶要走几步，再数有几级台阶。</translation>
    </message>
    <message>
        <source>One stair is three steps right and two steps down.</source>
        <extracomment>battlements</extracomment>
        <translation>一级台阶是向右三步，向下两步。</translation>
    </message>
    <message>
        <source>Put one whole stair inside repeat 3.</source>
        <extracomment>battlements</extracomment>
        <translation>把一整级台阶放进“重复执行 3 次”里。</translation>
    </message>
    <message>
        <source>Steering</source>
        <extracomment>the-drivers-seat
----------
turning
----------
whose-left
----------
turns-cost-too
----------
dizzy
----------
zigzag
----------
round-the-square</extracomment>
        <translation>转向</translation>
    </message>
    <message>
        <source>The Driver&apos;s Seat</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>坐上驾驶座</translation>
    </message>
    <message>
        <source>Now the bot steers like a car. `forward` goes one square the way that the bot is facing.

`turnLeft` and `turnRight` turn it **on the spot**. Left and right are the bot&apos;s own left and right, not yours.</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>现在机器人要像汽车一样转向了。`forward`（前进）让机器人朝它面对的方向走一格。

`turnLeft`（左转）和 `turnRight`（右转）让它**在原地**转身。左和右是机器人自己的左和右，不是你的。</translation>
    </message>
    <message>
        <source>Click Run, and watch the bot turn. Step runs one line at a time.</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>点击“运行”，看机器人怎样转弯。点击“单步”可以一次只运行一行。</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>turning</extracomment>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Drive to the star. After each turn, the bot still has to go forward.</source>
        <extracomment>turning</extracomment>
        <translation>开到星星那里。每次转弯以后，机器人还得再前进。</translation>
    </message>
    <message>
        <source>Both corners are right turns.</source>
        <extracomment>turning</extracomment>
        <translation>两个拐角都是右转。</translation>
    </message>
    <message>
        <source>Whose Left?</source>
        <extracomment>whose-left</extracomment>
        <translation>谁的左边？</translation>
    </message>
    <message>
        <source>The bot turns the wrong way at one corner. Fix that line.</source>
        <extracomment>whose-left</extracomment>
        <translation>机器人在一个拐角转错了方向。请改正那一行。</translation>
    </message>
    <message>
        <source>Think of yourself sitting in the bot as it drives down the screen. Which of your hands points to the open way?</source>
        <extracomment>whose-left</extracomment>
        <translation>想象你坐在机器人里，朝屏幕下方开。有路的那一边，是你的左手边还是右手边？</translation>
    </message>
    <message>
        <source>Turns Cost Too</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>转弯也算数</translation>
    </message>
    <message>
        <source>Every move and every turn counts as a command, even inside a loop. There are two ways to the star. For three stars, take the one with fewer commands.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>每走一步、每转一次弯都算一条指令，在循环里也一样。去星星有两条路。要得三颗星，就选指令少的那条。</translation>
    </message>
    <message>
        <source>The zigzag has more turns, and the way along the bottom has more steps. Count both.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>之字形的路转弯多，沿着底边的路步数多。两条都数一数。</translation>
    </message>
    <message>
        <source>One way takes 15 commands, and the other takes 16.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>一条路要 15 条指令，另一条要 16 条。</translation>
    </message>
    <message>
        <source>Dizzy</source>
        <extracomment>dizzy</extracomment>
        <translation>晕头转向</translation>
    </message>
    <message>
        <source>A turn does not move the bot. Only the five forward lines do.</source>
        <extracomment>dizzy</extracomment>
        <translation>转弯不会让机器人换格子。只有那五行“前进”才会。</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <extracomment>zigzag</extracomment>
        <translation>之字形</translation>
    </message>
    <message>
        <source>This loop climbs the first stair, and then goes wrong. Add the one line that is missing.</source>
        <extracomment>zigzag</extracomment>
        <translation>这个循环爬上第一级台阶后就走错了。请补上缺少的那一行。</translation>
    </message>
    <message>
        <source>At the end of the loop, the bot must face the same way as at the start.</source>
        <extracomment>zigzag</extracomment>
        <translation>循环结束时，机器人的朝向必须和开始时一样。</translation>
    </message>
    <message>
        <source>Add a turn as the last line inside the loop.</source>
        <extracomment>zigzag</extracomment>
        <translation>在循环里面的最后加一行转弯。</translation>
    </message>
    <message>
        <source>What is missing here?</source>
        <extracomment>zigzag</extracomment>
        <translation>这里少了什么？</translation>
    </message>
    <message>
        <source>Round the Square</source>
        <extracomment>round-the-square</extracomment>
        <translation>绕方块一圈</translation>
    </message>
    <message>
        <source>There is no star here. Walk over all three gems to pick them up and win. Each side of the square is the same.</source>
        <extracomment>round-the-square</extracomment>
        <translation>这里没有星星。走过三颗宝石，把它们都捡起来就能过关。正方形的每条边都一样。</translation>
    </message>
    <message>
        <source>One side is five steps forward and then a right turn.</source>
        <extracomment>round-the-square</extracomment>
        <translation>一条边就是前进五步，再右转。</translation>
    </message>
    <message>
        <source>Put one side inside a loop.</source>
        <extracomment>round-the-square</extracomment>
        <translation>把一条边放进循环里。</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>saved-by-the-flag
----------
checkpoint
----------
flag-to-flag</extracomment>
        <translation>旗子</translation>
    </message>
    <message>
        <source>Saved by the Flag</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>旗子来帮忙</translation>
    </message>
    <message>
        <source>**Here is a new rule.** From now on, running a plain list can **use it up**.

A **flag** saves your place. After a run, the bot goes back to the last flag that it touched, and you make a new list from there.

If a run goes wrong, click **Bring My List Back**.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>**这里有一条新规则**。从现在起，没有循环的普通列表运行以后可能会被**用掉**。

**旗子**能记住你的位置。运行结束后，机器人会回到它最后碰到的那面旗子，你再从那里编一个新列表。

如果运行出了错，就点击**找回我的列表**。</translation>
    </message>
    <message>
        <source>First click Run, and the bot walks to the flag. Then make a new list that goes from the flag to the star.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>先点击“运行”，机器人会走到旗子那里。然后编一个新列表，从旗子走到星星。</translation>
    </message>
    <message>
        <source>Your new list starts where the bot is now, at the flag.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>新列表从机器人现在的位置开始，也就是旗子那里。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <extracomment>checkpoint</extracomment>
        <translation>存档点</translation>
    </message>
    <message>
        <source>Go from flag to flag. After each run, the bot waits for you at the last flag that it touched.</source>
        <extracomment>checkpoint</extracomment>
        <translation>从一面旗子走到下一面旗子。每次运行后，机器人都会在它最后碰到的旗子那里等你。</translation>
    </message>
    <message>
        <source>Make a list that ends on the first flag, and run it.</source>
        <extracomment>checkpoint</extracomment>
        <translation>编一个走到第一面旗子的列表，然后运行它。</translation>
    </message>
    <message>
        <source>For three stars, end each list right on a flag or on the star.</source>
        <extracomment>checkpoint</extracomment>
        <translation>要得三颗星，每个列表都要正好停在旗子或星星上。</translation>
    </message>
    <message>
        <source>Flag to Flag</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>一面又一面</translation>
    </message>
    <message>
        <source>It is a long way, with pits on both sides. If the bot falls, click Bring My List Back, so that the fall does not cost you a star.</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>路很长，两边都是坑。如果机器人掉下去了，就点击“找回我的列表”，这样就不会因此少得一颗星。</translation>
    </message>
    <message>
        <source>Take one flag at a time.</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>一次只走到下一面旗子。</translation>
    </message>
    <message>
        <source>Shooting</source>
        <extracomment>ready-aim-fire
----------
take-aim
----------
bump-to-turn
----------
from-afar
----------
one-shot
----------
short-of-ammo
----------
demolition</extracomment>
        <translation>射击</translation>
    </message>
    <message>
        <source>Ready, Aim, Fire</source>
        <extracomment>ready-aim-fire</extracomment>
        <translation>预备，瞄准，发射</translation>
    </message>
    <message>
        <source>Yellow walls can be broken. `shoot` fires the way that the bot is facing, and breaks the first yellow wall that it hits.

The bot faces the way of its last move.

A broken wall stays broken for your next run, unless you take the run back.</source>
        <extracomment>ready-aim-fire</extracomment>
        <translation>黄墙是可以打碎的。`shoot`（射击）会朝机器人面对的方向开火，打碎它击中的第一面黄墙。

机器人上一步往哪边走，它就面朝哪边。

打碎的墙在下次运行时不会复原，除非你撤销这次运行。</translation>
    </message>
    <message>
        <source>Take Aim</source>
        <extracomment>take-aim</extracomment>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Shoot each yellow wall when the bot is facing it.</source>
        <extracomment>take-aim</extracomment>
        <translation>在机器人面朝黄墙时射击，把每面黄墙都打碎。</translation>
    </message>
    <message>
        <source>The bot faces the first wall already.</source>
        <extracomment>take-aim</extracomment>
        <translation>机器人已经面朝第一面墙了。</translation>
    </message>
    <message>
        <source>After the last corner, go left once. Then the bot faces the second wall.</source>
        <extracomment>take-aim</extracomment>
        <translation>过了最后一个拐角，向左走一次。这时机器人就面朝第二面墙了。</translation>
    </message>
    <message>
        <source>Bump to Turn</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>撞墙转身</translation>
    </message>
    <message>
        <source>A move into a wall does not hurt. The bot stays where it is, but turns to face that way. That is how you aim.</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>撞到墙上不会受伤。机器人会留在原地，但会转过去面朝那个方向。这就是瞄准的办法。</translation>
    </message>
    <message>
        <source>At the first corner, go down to bump into the yellow wall. Then shoot, and go down again.</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>在第一个拐角向下走，撞一下黄墙。然后射击，再向下走。</translation>
    </message>
    <message>
        <source>From Afar</source>
        <extracomment>from-afar</extracomment>
        <translation>远程射击</translation>
    </message>
    <message>
        <source>Shots fly a long way. Shoot while you are facing a yellow wall, and you will not need to bump into it.</source>
        <extracomment>from-afar</extracomment>
        <translation>子弹能飞很远。趁面朝黄墙的时候射击，就不用去撞它了。</translation>
    </message>
    <message>
        <source>Compare the ways to the star. Each yellow wall costs one more command.</source>
        <extracomment>from-afar</extracomment>
        <translation>比一比去星星的几条路。每面黄墙都要多用一条指令。</translation>
    </message>
    <message>
        <source>One Shot</source>
        <extracomment>one-shot</extracomment>
        <translation>只有一发</translation>
    </message>
    <message>
        <source>You have only one shot. Which wall is worth it?</source>
        <extracomment>one-shot</extracomment>
        <translation>你只有一发子弹。哪面墙值得打？</translation>
    </message>
    <message>
        <source>Look for a way that has just one yellow wall on it.</source>
        <extracomment>one-shot</extracomment>
        <translation>找一条只有一面黄墙的路。</translation>
    </message>
    <message>
        <source>If you waste the shot, click Undo to get it back.</source>
        <extracomment>one-shot</extracomment>
        <translation>如果浪费了子弹，点击“撤销”就能把它找回来。</translation>
    </message>
    <message>
        <source>Short of Ammo</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>弹药不足</translation>
    </message>
    <message>
        <source>You have three shots, and there are many walls. Count before you fire.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>你有三发子弹，墙却有很多。先数一数再射击。</translation>
    </message>
    <message>
        <source>Follow each way to the star with your finger, and count its yellow walls.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>用手指沿着每条路走到星星，数一数路上有几面黄墙。</translation>
    </message>
    <message>
        <source>For three stars, shoot when the bot already faces the wall. A bump to aim costs one more command.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>要得三颗星，就要趁机器人已经面朝墙的时候射击。撞墙瞄准要多用一条指令。</translation>
    </message>
    <message>
        <source>Demolition</source>
        <extracomment>demolition</extracomment>
        <translation>拆墙</translation>
    </message>
    <message>
        <source>This level has a block limit, so your program stays after each run. Shoot and step, over and over.</source>
        <extracomment>demolition</extracomment>
        <translation>这一关有积木上限，所以每次运行后程序都会保留。射击，走一步，这样反复做。</translation>
    </message>
    <message>
        <source>A shot that hits nothing does no harm here.</source>
        <extracomment>demolition</extracomment>
        <translation>在这里，子弹什么都没打中也没关系。</translation>
    </message>
    <message>
        <source>Put one shot and one step inside a loop.</source>
        <extracomment>demolition</extracomment>
        <translation>把一次射击和一步移动放进循环里。</translation>
    </message>
    <message>
        <source>Jumping</source>
        <extracomment>hop
----------
mind-the-gap
----------
stepping-stones
----------
hurdles
----------
over-the-pit</extracomment>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Hop</source>
        <extracomment>hop</extracomment>
        <translation>跳一跳</translation>
    </message>
    <message>
        <source>`jump` takes the bot over **one** pit, to the square behind it.

The bot must stand right in front of the pit, and face it. With no pit there, a jump does nothing.</source>
        <extracomment>hop</extracomment>
        <translation>`jump`（跳跃）让机器人跳过**一个**坑，落到坑后面的格子上。

机器人必须紧挨着坑站好，并且面朝它。如果前面没有坑，跳跃就不起作用。</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>小心脚下</translation>
    </message>
    <message>
        <source>Step up to each pit, and jump over it.</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>走到每个坑的跟前，再跳过去。</translation>
    </message>
    <message>
        <source>The bot faces the way of its last move, so walk up to the pit first.</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>机器人上一步往哪边走，就面朝哪边，所以要先朝着坑走过去。</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <extracomment>stepping-stones</extracomment>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>A jump goes the way that the bot last moved. Sometimes you must step away and come back, to face a pit.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>机器人上一步往哪边走，就会往哪边跳。有时你得先走开再回来，才能面朝坑。</translation>
    </message>
    <message>
        <source>Two pits in a row are too far to jump. Look for the single ones.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>连着的两个坑太宽，跳不过去。找找单独的坑。</translation>
    </message>
    <message>
        <source>To face a pit, step away from it, and then step back towards it.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>要面朝一个坑，先离开它一步，再朝它走回来。</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <extracomment>hurdles</extracomment>
        <translation>跨栏</translation>
    </message>
    <message>
        <source>The same hurdle comes five times. Use a loop.</source>
        <extracomment>hurdles</extracomment>
        <translation>同样的障碍出现了五次。用循环吧。</translation>
    </message>
    <message>
        <source>For each hurdle, the bot takes one step and then jumps.</source>
        <extracomment>hurdles</extracomment>
        <translation>每过一个障碍，机器人都要先走一步，再跳跃。</translation>
    </message>
    <message>
        <source>Over the Pit</source>
        <extracomment>over-the-pit</extracomment>
        <translation>隔坑射击</translation>
    </message>
    <message>
        <source>Shots fly over pits. Clear the place where you will land before you jump.</source>
        <extracomment>over-the-pit</extracomment>
        <translation>子弹能从坑上飞过去。跳之前，先把要落脚的地方清理干净。</translation>
    </message>
    <message>
        <source>Stand in front of the pit, shoot, and then jump.</source>
        <extracomment>over-the-pit</extracomment>
        <translation>站在坑前面，先射击，再跳跃。</translation>
    </message>
    <message>
        <source>Gems and Keys</source>
        <extracomment>treasure-first
----------
gems
----------
the-long-way-round
----------
red-key
----------
lock-after-lock
----------
key-or-cannon
----------
the-works</extracomment>
        <translation>宝石和钥匙</translation>
    </message>
    <message>
        <source>Treasure First</source>
        <extracomment>treasure-first</extracomment>
        <translation>先拿宝物</translation>
    </message>
    <message>
        <source>The bot picks things up by walking over them.

The star counts only when the bot has **every gem**. A **key** opens every door of its colour.

What the bot has picked up stays picked up for your next run.</source>
        <extracomment>treasure-first</extracomment>
        <translation>机器人从东西上走过，就会把它捡起来。

机器人拿到**所有宝石**后，走到星星才算数。一把**钥匙**能打开所有同样颜色的门。

机器人捡到的东西，下次运行时还在它身上。</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>gems</extracomment>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Pick up every gem, and then go to the star.</source>
        <extracomment>gems</extracomment>
        <translation>捡起所有宝石，然后走到星星。</translation>
    </message>
    <message>
        <source>Get the gem on the left first, so that you do not have to come back.</source>
        <extracomment>gems</extracomment>
        <translation>先拿左边的宝石，这样就不用再走回来了。</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>绕个大圈</translation>
    </message>
    <message>
        <source>There is no star here, so the last gem wins. Find one trip that passes every gem.</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>这里没有星星，捡到最后一颗宝石就过关。找一条能经过所有宝石的路线。</translation>
    </message>
    <message>
        <source>Try to make one trip that never goes over the same squares twice.</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>试着一趟走完，不重复经过同样的格子。</translation>
    </message>
    <message>
        <source>Red Key</source>
        <extracomment>red-key</extracomment>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>Get the key, and the door opens.</source>
        <extracomment>red-key</extracomment>
        <translation>拿到钥匙，门就会打开。</translation>
    </message>
    <message>
        <source>The key is up on the left. The door is up on the right.</source>
        <extracomment>red-key</extracomment>
        <translation>钥匙在左上方，门在右上方。</translation>
    </message>
    <message>
        <source>Lock after Lock</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>一锁又一锁</translation>
    </message>
    <message>
        <source>Most of these keys lie behind doors. Work backwards from the star.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>这些钥匙大多在门后面。从星星开始倒着想。</translation>
    </message>
    <message>
        <source>Only the red key can be reached at first.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>一开始只拿得到红钥匙。</translation>
    </message>
    <message>
        <source>The order is red, blue, purple.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>顺序是红、蓝、紫。</translation>
    </message>
    <message>
        <source>Key or Cannon</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>开锁还是开炮</translation>
    </message>
    <message>
        <source>You can get past each door with its key, or go another way and shoot. You have two shots. Which way is the shortest?</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>每扇门都可以用钥匙打开，也可以换条路，靠射击绕过去。你有两发子弹。哪条路最短？</translation>
    </message>
    <message>
        <source>Count the commands of each way. A shot counts as a command too.</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>数一数每条路要用几条指令。射击也算一条指令。</translation>
    </message>
    <message>
        <source>The Works</source>
        <extracomment>the-works</extracomment>
        <translation>大显身手</translation>
    </message>
    <message>
        <source>Here is everything so far, and the bot steers like a car again. Get both gems before you go to the star.</source>
        <extracomment>the-works</extracomment>
        <translation>前面学过的全都在这里，机器人也又要像汽车一样转向了。先拿到两颗宝石，再去星星那里。</translation>
    </message>
    <message>
        <source>You have only two shots, so plan where to use them.</source>
        <extracomment>the-works</extracomment>
        <translation>你只有两发子弹，先想好用在哪里。</translation>
    </message>
    <message>
        <source>The shortest way does not need the key.</source>
        <extracomment>the-works</extracomment>
        <translation>最短的路线用不着钥匙。</translation>
    </message>
    <message>
        <source>Forever</source>
        <extracomment>no-counting
----------
forever
----------
bumps-are-free
----------
the-wrong-way-round
----------
tunnel</extracomment>
        <translation>一直重复</translation>
    </message>
    <message>
        <source>No Counting</source>
        <extracomment>no-counting</extracomment>
        <translation>不用数了</translation>
    </message>
    <message>
        <source>From now on, **one program must win every maze** of a level. The mazes are different, so counting steps will not work.

`forever` is a loop with no number. It goes round until the bot wins.</source>
        <extracomment>no-counting</extracomment>
        <translation>从现在起，**一个程序必须走通一关里的所有迷宫**。这些迷宫各不相同，所以数步数不管用了。

`forever`（一直重复）是不带数字的循环。它会一直转，直到机器人过关。</translation>
    </message>
    <message>
        <source>Click Run. The small pictures show the same program in each maze.</source>
        <extracomment>no-counting</extracomment>
        <translation>点击“运行”。那些小图显示的是同一个程序在各个迷宫里运行的样子。</translation>
    </message>
    <message>
        <source>Win both mazes with one program.</source>
        <extracomment>forever</extracomment>
        <translation>用一个程序走通两个迷宫。</translation>
    </message>
    <message>
        <source>Put one move inside forever.</source>
        <extracomment>forever</extracomment>
        <translation>把一步移动放进“一直重复”里。</translation>
    </message>
    <message>
        <source>Bumps Are Free</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>撞墙不要紧</translation>
    </message>
    <message>
        <source>A bump into a wall does no harm. Find two moves that work for every bend.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>撞到墙上没有关系。找出两步走法，让它们在每个拐弯处都管用。</translation>
    </message>
    <message>
        <source>The way only ever goes right or down.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>这条路只会向右或向下。</translation>
    </message>
    <message>
        <source>Try both, over and over.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>两个方向都试试，反复地试。</translation>
    </message>
    <message>
        <source>The Wrong Way Round</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>顺序反了</translation>
    </message>
    <message>
        <source>The bot falls at once. Both moves are needed, so what is wrong?</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>机器人一下子就掉下去了。这两步都少不了，那是哪里错了呢？</translation>
    </message>
    <message>
        <source>Which way must the very first step go?</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>第一步必须往哪边走？</translation>
    </message>
    <message>
        <source>You can drag a line up or down to move it.</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>你可以上下拖动一行来移动它。</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <extracomment>tunnel</extracomment>
        <translation>挖隧道</translation>
    </message>
    <message>
        <source>Dig through to the star. You have as many shots as you like.</source>
        <extracomment>tunnel</extracomment>
        <translation>一路挖到星星那里。子弹想用多少就有多少。</translation>
    </message>
    <message>
        <source>Shoot before every step, even when there is no wall.</source>
        <extracomment>tunnel</extracomment>
        <translation>每走一步之前都先射击，没有墙也照样射击。</translation>
    </message>
    <message>
        <source>If</source>
        <extracomment>look-before-you-step
----------
look-first
----------
the-wrong-question
----------
side-streets
----------
true-or-false
----------
save-your-shots</extracomment>
        <translation>如果</translation>
    </message>
    <message>
        <source>Look Before You Step</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>看清再走</translation>
    </message>
    <message>
        <source>The bot can ask questions. `if pitAhead` asks: is there a pit right in front of me?

If the answer is yes (**true**), the bot does the lines inside. If it is no (**false**), the bot skips them. A question like this is also called a **condition**.</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>机器人会问问题。`if pitAhead`（如果前方有坑）问的是：我的正前方有坑吗？

如果答案是“有”（**成立**），机器人就执行里面的行。如果答案是“没有”（**不成立**），机器人就跳过这些行。这样的问题也叫作**条件**。</translation>
    </message>
    <message>
        <source>Click Run. Beside the if, you can see each answer: true or false.</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>点击“运行”。在“如果”旁边，你能看到每次的答案：成立或不成立。</translation>
    </message>
    <message>
        <source>Look First</source>
        <extracomment>look-first</extracomment>
        <translation>先看一看</translation>
    </message>
    <message>
        <source>Go forward, and turn right where there is a path to the right. Click the question in an if to change it.</source>
        <extracomment>look-first</extracomment>
        <translation>一直前进，右边有路时就右转。点击“如果”里的问题可以修改它。</translation>
    </message>
    <message>
        <source>Put an &apos;if&apos; inside a &apos;forever&apos; loop.</source>
        <extracomment>look-first</extracomment>
        <translation>把一个“如果”放进“一直重复”循环里。</translation>
    </message>
    <message>
        <source>Only the turn goes inside the &apos;if&apos;. Click the end of the &apos;if&apos;, and add the step forward there.</source>
        <extracomment>look-first</extracomment>
        <translation>只有转弯放在“如果”里面。点击“如果”的结尾，在那里加上“前进”。</translation>
    </message>
    <message>
        <source>The Wrong Question</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>问错了</translation>
    </message>
    <message>
        <source>The bot asks the wrong question. Click the question to change it.</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>机器人问错了问题。点击这个问题来修改它。</translation>
    </message>
    <message>
        <source>The bot turns left. So on which side should it look for a path?</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>机器人要左转。那它应该看哪一边有没有路呢？</translation>
    </message>
    <message>
        <source>Side Streets</source>
        <extracomment>side-streets</extracomment>
        <translation>小巷</translation>
    </message>
    <message>
        <source>Each street ends in a pit. Turn into the side street before you get there.</source>
        <extracomment>side-streets</extracomment>
        <translation>每条街的尽头都是坑。在走到坑之前拐进小巷。</translation>
    </message>
    <message>
        <source>Take every path that leads off to the left.</source>
        <extracomment>side-streets</extracomment>
        <translation>每次左边有路，就拐进去。</translation>
    </message>
    <message>
        <source>Only the turn goes inside the &apos;if&apos;. Click the end of the &apos;if&apos; before you add the step forward.</source>
        <extracomment>side-streets</extracomment>
        <translation>只有转弯放在“如果”里面。先点击“如果”的结尾，再添加“前进”。</translation>
    </message>
    <message>
        <source>True or False</source>
        <extracomment>true-or-false</extracomment>
        <translation>成立不成立</translation>
    </message>
    <message>
        <source>The bot takes seven steps in all. It turns only when a pit is right in front of it.</source>
        <extracomment>true-or-false</extracomment>
        <translation>机器人一共走七步。只有正前方是坑时，它才会转弯。</translation>
    </message>
    <message>
        <source>Save Your Shots</source>
        <extracomment>save-your-shots</extracomment>
        <translation>节约子弹</translation>
    </message>
    <message>
        <source>Go right and down, over and over. There is one shot for each yellow wall, so shoot only when one is in front.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>向右走，向下走，这样反复做。每面黄墙只配一发子弹，所以前面有黄墙时才射击。</translation>
    </message>
    <message>
        <source>After a move down, the bot faces down, even if it bumped.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>向下走一步以后，就算撞了墙，机器人也会面朝下。</translation>
    </message>
    <message>
        <source>Ask &apos;yellow wall ahead&apos;. In the Terminal, it is called breakableAhead.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>要问“前方有黄墙”。在“终端”里，它叫 breakableAhead。</translation>
    </message>
    <message>
        <source>Else</source>
        <extracomment>one-or-the-other
----------
this-or-that
----------
leapfrog
----------
back-to-front
----------
three-choices
----------
left-or-right
----------
spiral-stair</extracomment>
        <translation>否则</translation>
    </message>
    <message>
        <source>One or the Other</source>
        <extracomment>one-or-the-other</extracomment>
        <translation>二选一</translation>
    </message>
    <message>
        <source>`else` says what to do when the answer is **false**.

The bot does the lines after `if`, or the lines after `else`, but never both. Here it goes up if it can, and otherwise it goes right.</source>
        <extracomment>one-or-the-other</extracomment>
        <translation>`else`（否则）告诉机器人，答案是**不成立**时该做什么。

机器人要么执行 `if` 后面的行，要么执行 `else` 后面的行，不会两边都执行。在这里，它能向上走就向上走，否则就向右走。</translation>
    </message>
    <message>
        <source>This or That</source>
        <extracomment>this-or-that</extracomment>
        <translation>这边还是那边</translation>
    </message>
    <message>
        <source>Go right if you can. If you cannot, go down. Do this over and over. To put a move into the &apos;else&apos;, click the &apos;else&apos; first.</source>
        <extracomment>this-or-that</extracomment>
        <translation>能向右走就向右走，不能就向下走。这样反复做。要把一步放进“否则”里，先点击“否则”。</translation>
    </message>
    <message>
        <source>Put an &apos;if … else&apos; inside a &apos;forever&apos; loop.</source>
        <extracomment>this-or-that</extracomment>
        <translation>把一个“如果…否则”放进“一直重复”循环里。</translation>
    </message>
    <message>
        <source>The question is &apos;can go right&apos;. In the Terminal, it is called canMoveRight.</source>
        <extracomment>this-or-that</extracomment>
        <translation>要问的问题是“能向右走”。在“终端”里，它叫 canMoveRight。</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>leapfrog</extracomment>
        <translation>青蛙跳</translation>
    </message>
    <message>
        <source>If there is a pit in front, jump. If not, go right. Do this over and over.</source>
        <extracomment>leapfrog</extracomment>
        <translation>如果前面有坑就跳跃，没有就向右走。这样反复做。</translation>
    </message>
    <message>
        <source>Ask before every move, because one pit can come right after another.</source>
        <extracomment>leapfrog</extracomment>
        <translation>每次行动之前都要问，因为刚跳过一个坑，可能马上又是一个。</translation>
    </message>
    <message>
        <source>If you forgot the loop, click Wrap in… and choose &apos;forever&apos;.</source>
        <extracomment>leapfrog</extracomment>
        <translation>如果忘了加循环，就点击“套上…”，再选择“一直重复”。</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <extracomment>back-to-front</extracomment>
        <translation>弄反了</translation>
    </message>
    <message>
        <source>This bot spins when it should walk, and walks when it should turn. Fix it.</source>
        <extracomment>back-to-front</extracomment>
        <translation>这个机器人该走的时候打转，该转的时候却往前走。请把它改好。</translation>
    </message>
    <message>
        <source>Read it out loud: if there is a path ahead, turn left. Is that what you want?</source>
        <extracomment>back-to-front</extracomment>
        <translation>大声读一读：如果前方有路，就左转。这是你想要的吗？</translation>
    </message>
    <message>
        <source>Swap the two commands. You can drag them.</source>
        <extracomment>back-to-front</extracomment>
        <translation>把两条指令换个位置。你可以拖动它们。</translation>
    </message>
    <message>
        <source>Three Choices</source>
        <extracomment>three-choices</extracomment>
        <translation>三选一</translation>
    </message>
    <message>
        <source>`else if` asks another question when the first answer is false. The bot does only the **first** choice whose answer is true.

To add a choice to your own `if`, click the small **▾** on its line.</source>
        <extracomment>three-choices</extracomment>
        <translation>第一个答案不成立时，`else if`（否则如果）会再问一个问题。机器人只执行答案成立的**第一个**选项。

要给你自己的 `if` 添加选项，就点击那一行上小小的 **▾** 按钮。</translation>
    </message>
    <message>
        <source>Left or Right</source>
        <extracomment>left-or-right</extracomment>
        <translation>向左还是向右</translation>
    </message>
    <message>
        <source>Go forward if you can. At a corner, find out which way the path goes on.</source>
        <extracomment>left-or-right</extracomment>
        <translation>能前进就前进。到了拐角，看看路往哪边延伸。</translation>
    </message>
    <message>
        <source>There are three choices: forward, turn left and turn right.</source>
        <extracomment>left-or-right</extracomment>
        <translation>有三种选择：前进、左转和右转。</translation>
    </message>
    <message>
        <source>Ask &apos;path ahead&apos; first, and then &apos;path left&apos;.</source>
        <extracomment>left-or-right</extracomment>
        <translation>先问“前方有路”，再问“左边有路”。</translation>
    </message>
    <message>
        <source>Spiral Stair</source>
        <extracomment>spiral-stair</extracomment>
        <translation>旋转楼梯</translation>
    </message>
    <message>
        <source>Jump over a pit. Shoot a yellow wall. Go forward on a path. If none of these is in front, turn right. Do this over and over.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>有坑就跳过去，有黄墙就射击，有路就前进。如果前面这三样都没有，就右转。这样反复做。</translation>
    </message>
    <message>
        <source>Use one &apos;if&apos;, with an &apos;else if&apos; for each further question.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>用一个“如果”，每多一个问题，就加一个“否则如果”。</translation>
    </message>
    <message>
        <source>The right turn goes in the &apos;else&apos; at the end.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>右转放在最后的“否则”里。</translation>
    </message>
    <message>
        <source>While</source>
        <extracomment>up-to-the-edge
----------
while-the-way-is-clear
----------
only-once
----------
to-the-brink
----------
edge-to-edge
----------
thick-walls</extracomment>
        <translation>条件循环</translation>
    </message>
    <message>
        <source>Up to the Edge</source>
        <extracomment>up-to-the-edge</extracomment>
        <translation>走到边上</translation>
    </message>
    <message>
        <source>`while` is a loop with a question. It goes round **as long as** the answer is true.

When the answer is false, the loop ends, and the program goes on with the next line.</source>
        <extracomment>up-to-the-edge</extracomment>
        <translation>`while`（当…时重复）是带问题的循环。**只要**答案成立，它就一直转。

答案不成立时，循环就结束，程序接着执行下一行。</translation>
    </message>
    <message>
        <source>While the Way Is Clear</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>有路就走</translation>
    </message>
    <message>
        <source>Go right as long as you can. Then go down to the star.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>只要能向右走，就一直向右走。然后向下走到星星。</translation>
    </message>
    <message>
        <source>The moves down come after the loop, and not inside it.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>向下的几步要放在循环后面，不是循环里面。</translation>
    </message>
    <message>
        <source>Click the end of the loop before you add them, or drag them out of it.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>先点击循环的结尾再添加它们，或者把它们从循环里拖出来。</translation>
    </message>
    <message>
        <source>Only Once</source>
        <extracomment>only-once</extracomment>
        <translation>只问一次</translation>
    </message>
    <message>
        <source>The bot takes just one step before it turns. It should walk all the way to the edge.</source>
        <extracomment>only-once</extracomment>
        <translation>机器人只走一步就转弯了。它应该一直走到边上。</translation>
    </message>
    <message>
        <source>An &apos;if&apos; asks only once. A &apos;while&apos; asks again and again.</source>
        <extracomment>only-once</extracomment>
        <translation>“如果”只问一次。“当…时重复”会一遍又一遍地问。</translation>
    </message>
    <message>
        <source>Click the small ▾ on the first line to change what kind of block it is.</source>
        <extracomment>only-once</extracomment>
        <translation>点击第一行上小小的 ▾，就能把它换成另一种积木。</translation>
    </message>
    <message>
        <source>To the Brink</source>
        <extracomment>to-the-brink</extracomment>
        <translation>悬崖边上</translation>
    </message>
    <message>
        <source>Walk to the edge, and then turn right. Use a loop to do that for each side. The sides have different lengths.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>走到边上，然后右转。用循环把每条边都这样走一遍。各条边的长度不一样。</translation>
    </message>
    <message>
        <source>One side is a &apos;while&apos; loop and then a turn.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>一条边就是一个“当…时重复”循环，再加一次转弯。</translation>
    </message>
    <message>
        <source>Put one side inside a &apos;repeat&apos;. The first maze has five sides.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>把一条边放进“重复执行”里。第一个迷宫有五条边。</translation>
    </message>
    <message>
        <source>Edge to Edge</source>
        <extracomment>edge-to-edge</extracomment>
        <translation>从这边到那边</translation>
    </message>
    <message>
        <source>Each &apos;while&apos; stops on the square just before a pit.</source>
        <extracomment>edge-to-edge</extracomment>
        <translation>每个“当…时重复”都会停在坑前面的那一格。</translation>
    </message>
    <message>
        <source>Thick Walls</source>
        <extracomment>thick-walls</extracomment>
        <translation>厚厚的墙</translation>
    </message>
    <message>
        <source>`not` changes true to false, and false to true. `while not pathRight` goes on **until** there is a path to the right.

To add it, click the question and choose **not**.</source>
        <extracomment>thick-walls</extracomment>
        <translation>`not`（不是）会把成立变成不成立，把不成立变成成立。`while not pathRight` 会一直重复，**直到**右边有路为止。

要加上它，就点击问题，再选择**不是**。</translation>
    </message>
    <message>
        <source>Shoot only when a yellow wall is in front. Go on until there is a path to the right, and then follow it.</source>
        <extracomment>thick-walls</extracomment>
        <translation>前面有黄墙时才射击。一直走到右边有路，然后沿着那条路走。</translation>
    </message>
    <message>
        <source>Before each step, shoot if a yellow wall is in front.</source>
        <extracomment>thick-walls</extracomment>
        <translation>每走一步之前，如果前面有黄墙就射击。</translation>
    </message>
    <message>
        <source>Put that, and the step, inside &apos;while not path right&apos;. Then turn, and walk to the star.</source>
        <extracomment>thick-walls</extracomment>
        <translation>把它和走的那一步一起放进“当 不是 右边有路 时重复”里。然后转弯，走到星星。</translation>
    </message>
    <message>
        <source>And, Or</source>
        <extracomment>either-side
----------
and-or-or
----------
both-must-be-true
----------
two-kinds-of-trouble</extracomment>
        <translation>“与”和“或”</translation>
    </message>
    <message>
        <source>Either Side</source>
        <extracomment>either-side</extracomment>
        <translation>哪边都行</translation>
    </message>
    <message>
        <source>Two questions can be joined into one.

`or` is true when **at least one** answer is true. `and` is true only when **both** are.

This bot walks on while there is a path on its left **or** on its right. Each `and` and each `or` counts as one block.</source>
        <extracomment>either-side</extracomment>
        <translation>两个问题可以连成一个。

只要**至少一个**答案成立，`or`（或）就成立。只有**两个都**成立，`and`（与）才成立。

只要左边**或**右边有路，这个机器人就继续走。每个 `and` 和每个 `or` 都算一块积木。</translation>
    </message>
    <message>
        <source>And or Or?</source>
        <extracomment>and-or-or</extracomment>
        <translation>“与”还是“或”？</translation>
    </message>
    <message>
        <source>The bot should walk on until there is no path on either side, and then jump. It stops too soon.</source>
        <extracomment>and-or-or</extracomment>
        <translation>机器人应该一直走到两边都没有路，然后跳跃。可它停得太早了。</translation>
    </message>
    <message>
        <source>With &apos;and&apos;, the bot needs a path on both sides to go on.</source>
        <extracomment>and-or-or</extracomment>
        <translation>用“与”的时候，两边都有路，机器人才会继续走。</translation>
    </message>
    <message>
        <source>Click the word &apos;and&apos; to change it.</source>
        <extracomment>and-or-or</extracomment>
        <translation>点击“与”（and）来修改它。</translation>
    </message>
    <message>
        <source>Both Must Be True</source>
        <extracomment>both-must-be-true</extracomment>
        <translation>两个都要成立</translation>
    </message>
    <message>
        <source>The bot faces right, so its right side is the bottom row. It stops as soon as one answer is false.</source>
        <extracomment>both-must-be-true</extracomment>
        <translation>机器人面朝右，所以它的右边是最下面那一排。只要有一个答案不成立，它就停下。</translation>
    </message>
    <message>
        <source>Two Kinds of Trouble</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>两种麻烦</translation>
    </message>
    <message>
        <source>`atGoal` asks if the bot is on the star. So `while not atGoal` means: go round until I win.

To join two questions, click the first one and choose **or**.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>`atGoal`（在终点）问的是机器人在不在星星上。所以 `while not atGoal` 的意思是：一直重复，直到我过关。

要连接两个问题，就点击第一个问题，再选择**或**。</translation>
    </message>
    <message>
        <source>Go forward until you win. There is no &apos;if&apos; here, so use a second &apos;while&apos; to turn right at a pit or at a yellow wall.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>一直前进，直到过关。这里没有“如果”，所以要再用一个“当…时重复”，在遇到坑或黄墙时右转。</translation>
    </message>
    <message>
        <source>Inside &apos;while not at the goal&apos;, you need one more &apos;while&apos;, and a step forward.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>在“当 不是 在终点 时重复”里面，你还需要一个“当…时重复”和一个“前进”。</translation>
    </message>
    <message>
        <source>The inner loop turns right while &apos;pit ahead&apos; or &apos;yellow wall ahead&apos;.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>里面的循环在“前方有坑”或“前方有黄墙”时右转。</translation>
    </message>
    <message>
        <source>Your Own Commands</source>
        <extracomment>a-new-word
----------
name-it
----------
fix-it-once
----------
follow-the-call
----------
say-it-again
----------
names-in-names</extracomment>
        <translation>你自己的指令</translation>
    </message>
    <message>
        <source>A New Word</source>
        <extracomment>a-new-word</extracomment>
        <translation>一个新词</translation>
    </message>
    <message>
        <source>You can teach the bot a new command. `def` is short for **define**. It gives a **name** to some lines. That alone does not run them.

The bot does those lines each time it meets the name. This is a **call**.</source>
        <extracomment>a-new-word</extracomment>
        <translation>你可以教机器人一条新指令。`def` 是英文 define 的缩写，意思是**定义**。它给几行程序起一个**名字**。只是起名字，这些行还不会运行。

机器人每次遇到这个名字，就会执行这些行。这叫作**调用**。</translation>
    </message>
    <message>
        <source>Name It</source>
        <extracomment>name-it</extracomment>
        <translation>起个名字</translation>
    </message>
    <message>
        <source>The same three moves come four times. Click define, and add those moves. Then click below the define, and use its name as a command.</source>
        <extracomment>name-it</extracomment>
        <translation>同样的三步出现了四次。点击“定义”，加上这三步。然后点击“定义”的下方，把它的名字当作指令来用。</translation>
    </message>
    <message>
        <source>The piece that comes again and again is right, down, right.</source>
        <extracomment>name-it</extracomment>
        <translation>重复出现的那一段是向右、向下、向右。</translation>
    </message>
    <message>
        <source>In the middle there is one deeper stair. Write its three moves by themselves.</source>
        <extracomment>name-it</extracomment>
        <translation>中间有一级更深的台阶。它的三步要单独写。</translation>
    </message>
    <message>
        <source>Fix It Once</source>
        <extracomment>fix-it-once</extracomment>
        <translation>只改一次</translation>
    </message>
    <message>
        <source>The bot goes wrong in the same way at every dip. One change fixes them all.</source>
        <extracomment>fix-it-once</extracomment>
        <translation>机器人在每个凹处都犯同样的错。只改一处，就能全部改好。</translation>
    </message>
    <message>
        <source>The bug is inside the define.</source>
        <extracomment>fix-it-once</extracomment>
        <translation>错误在“定义”里面。</translation>
    </message>
    <message>
        <source>How many steps right does one dip need?</source>
        <extracomment>fix-it-once</extracomment>
        <translation>一个凹处需要向右走几步？</translation>
    </message>
    <message>
        <source>Follow the Call</source>
        <extracomment>follow-the-call</extracomment>
        <translation>跟着调用走</translation>
    </message>
    <message>
        <source>The lines inside the define do not run at the start. Begin with the first line below it.</source>
        <extracomment>follow-the-call</extracomment>
        <translation>“定义”里面的行一开始不会运行。从它下面的第一行开始读。</translation>
    </message>
    <message>
        <source>At each call, do the lines of the define. Then come back, and go on.</source>
        <extracomment>follow-the-call</extracomment>
        <translation>每遇到一次调用，就去做“定义”里的行。做完再回来，接着往下走。</translation>
    </message>
    <message>
        <source>Say It Again</source>
        <extracomment>say-it-again</extracomment>
        <translation>再说一遍</translation>
    </message>
    <message>
        <source>This list wins with 18 blocks. Give a name to the piece that comes four times, and win with 12 or fewer.</source>
        <extracomment>say-it-again</extracomment>
        <translation>这个列表用 18 块积木过关。给出现了四次的那一段起个名字，最多用 12 块积木过关。</translation>
    </message>
    <message>
        <source>The piece is one shot and three steps forward.</source>
        <extracomment>say-it-again</extracomment>
        <translation>那一段是射击一次，再前进三步。</translation>
    </message>
    <message>
        <source>Names in Names</source>
        <extracomment>names-in-names</extracomment>
        <translation>名字套名字</translation>
    </message>
    <message>
        <source>One of your commands can call another. Finish bigStep: it should go down two stairs, and then three steps right.</source>
        <extracomment>names-in-names</extracomment>
        <translation>你的一条指令可以调用另一条。请补完 bigStep：它要先下两级台阶，再向右走三步。</translation>
    </message>
    <message>
        <source>It needs one more stair, and then three moves.</source>
        <extracomment>names-in-names</extracomment>
        <translation>它还需要再下一级台阶，然后走三步。</translation>
    </message>
    <message>
        <source>Add the rest here.</source>
        <extracomment>names-in-names</extracomment>
        <translation>在这里补上其余的部分。</translation>
    </message>
    <message>
        <source>Counting</source>
        <extracomment>keeping-count
----------
lost-count
----------
twice-as-far
----------
bigger-each-time
----------
growing-spiral
----------
half-way</extracomment>
        <translation>计数</translation>
    </message>
    <message>
        <source>Keeping Count</source>
        <extracomment>keeping-count</extracomment>
        <translation>边走边数</translation>
    </message>
    <message>
        <source>A **variable** is a name that remembers a number. `steps = 0` sets it to 0.

`steps = steps + 1` adds 1 to it.

This bot counts its steps while it can go to the right of the screen. Then it goes just as far down, and jumps to the star.</source>
        <extracomment>keeping-count</extracomment>
        <translation>**变量**是一个能记住数的名字。`steps = 0` 把它设为 0。

`steps = steps + 1` 让它增加 1。

只要还能往屏幕右边走，这个机器人就边走边数步数。然后它向下走同样远，再跳到星星上。</translation>
    </message>
    <message>
        <source>Click Step again and again, and watch steps grow under Variables. Or just click Run.</source>
        <extracomment>keeping-count</extracomment>
        <translation>反复点击“单步”，看“变量”下面的 steps 怎样变大。也可以直接点击“运行”。</translation>
    </message>
    <message>
        <source>Lost Count</source>
        <extracomment>lost-count</extracomment>
        <translation>数丢了</translation>
    </message>
    <message>
        <source>The bot should go up just as far as it went across. But it always counts to 1.</source>
        <extracomment>lost-count</extracomment>
        <translation>机器人横着走了多远，就应该向上走多远。可它总是只数到 1。</translation>
    </message>
    <message>
        <source>The bot must add 1 for every step.</source>
        <extracomment>lost-count</extracomment>
        <translation>机器人每走一步都要加 1。</translation>
    </message>
    <message>
        <source>Drag the line that adds 1 into the &apos;while&apos; loop.</source>
        <extracomment>lost-count</extracomment>
        <translation>把加 1 的那一行拖进“当…时重复”循环里。</translation>
    </message>
    <message>
        <source>Twice as Far</source>
        <extracomment>twice-as-far</extracomment>
        <translation>两倍远</translation>
    </message>
    <message>
        <source>The counting is done. Now turn right, go twice as far as you came, turn right again, and jump.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>步数已经数好了。现在右转，走刚才的两倍远，再右转，然后跳跃。</translation>
    </message>
    <message>
        <source>Add a repeat, click its number, and choose steps.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>添加一个“重复执行”，点击它的数字，再选择 steps。</translation>
    </message>
    <message>
        <source>Two steps forward inside that loop make it twice as far.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>在那个循环里放两个“前进”，就能走两倍远。</translation>
    </message>
    <message>
        <source>Bigger Each Time</source>
        <extracomment>bigger-each-time</extracomment>
        <translation>一次比一次长</translation>
    </message>
    <message>
        <source>The first side is 1 step long, the second is 2, and the third is 3.</source>
        <extracomment>bigger-each-time</extracomment>
        <translation>第一条边长 1 步，第二条长 2 步，第三条长 3 步。</translation>
    </message>
    <message>
        <source>Growing Spiral</source>
        <extracomment>growing-spiral</extracomment>
        <translation>越绕越大</translation>
    </message>
    <message>
        <source>The first side is 2 steps long, and each side is one step longer than the last. There are seven sides.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>第一条边长 2 步，以后每条边都比上一条多一步。一共有七条边。</translation>
    </message>
    <message>
        <source>Start by setting a variable to 2.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>先把一个变量设为 2。</translation>
    </message>
    <message>
        <source>In a loop: go forward that many times, turn right, and add 1 to the variable.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>在循环里：变量是几就前进几次，然后右转，再把变量增加 1。</translation>
    </message>
    <message>
        <source>Half Way</source>
        <extracomment>half-way</extracomment>
        <translation>走到一半</translation>
    </message>
    <message>
        <source>The bot can do sums: `+` adds, `-` takes away, `*` multiplies and `/` divides. Blocks show × and ÷.

So `repeat steps / 2` goes round half as many times as the number in `steps`. To divide a number, click it.</source>
        <extracomment>half-way</extracomment>
        <translation>机器人会算数：`+` 是加，`-` 是减，`*` 是乘，`/` 是除。积木上显示的是 × 和 ÷。

所以 `repeat steps / 2` 重复的次数，是 `steps` 里那个数的一半。要对一个数做除法，就点击它。</translation>
    </message>
    <message>
        <source>The star is beside the middle of the path. Count your steps while the bot can go right. Then turn round, come half way back, turn left and jump.</source>
        <extracomment>half-way</extracomment>
        <translation>星星在这条路正中间的旁边。只要机器人还能向右走，就边走边数步数。然后掉头，往回走一半，左转，再跳跃。</translation>
    </message>
    <message>
        <source>Count as the bot did in Keeping Count.</source>
        <extracomment>half-way</extracomment>
        <translation>像“边走边数”那一关的机器人一样数步数。</translation>
    </message>
    <message>
        <source>Two right turns turn the bot round.</source>
        <extracomment>half-way
----------
the-way-back</extracomment>
        <translation>右转两次，机器人就掉头了。</translation>
    </message>
    <message>
        <source>Commands with Numbers</source>
        <extracomment>how-far
----------
always-two
----------
across-and-down
----------
long-and-short</extracomment>
        <translation>带数字的指令</translation>
    </message>
    <message>
        <source>How Far?</source>
        <extracomment>how-far</extracomment>
        <translation>走多远？</translation>
    </message>
    <message>
        <source>Your own command can take a number. In `def stair(length)`, the name in brackets is a variable. It is called an **input**, or a parameter.

The call `stair(3)` puts 3 into `length`, and then runs the lines.</source>
        <extracomment>how-far</extracomment>
        <translation>你自己的指令可以带一个数。在 `def stair(length)` 里，括号中的名字是一个变量。它叫作**输入项**，也叫参数。

调用 `stair(3)` 时，会先把 3 放进 `length`，再运行里面的行。</translation>
    </message>
    <message>
        <source>Always Two</source>
        <extracomment>always-two</extracomment>
        <translation>总是两格</translation>
    </message>
    <message>
        <source>Each call says how high to climb, but the bot always climbs two squares.</source>
        <extracomment>always-two</extracomment>
        <translation>每次调用都说了要爬多高，可机器人总是只爬两格。</translation>
    </message>
    <message>
        <source>The define never uses its input.</source>
        <extracomment>always-two</extracomment>
        <translation>这个“定义”一直没有用到它的输入项。</translation>
    </message>
    <message>
        <source>Click the number in the repeat, and choose height.</source>
        <extracomment>always-two</extracomment>
        <translation>点击“重复执行”里的数字，再选择 height。</translation>
    </message>
    <message>
        <source>Across and Down</source>
        <extracomment>across-and-down</extracomment>
        <translation>横着走，向下走</translation>
    </message>
    <message>
        <source>This command takes two numbers: first the steps across, and then the steps down. Add the three calls that are missing.</source>
        <extracomment>across-and-down</extracomment>
        <translation>这条指令带两个数：先是横着走的步数，再是向下走的步数。请补上缺少的三次调用。</translation>
    </message>
    <message>
        <source>For each stair, count the steps right, and then the steps down.</source>
        <extracomment>across-and-down</extracomment>
        <translation>每级台阶都先数向右的步数，再数向下的步数。</translation>
    </message>
    <message>
        <source>The second stair is 1 across and 3 down.</source>
        <extracomment>across-and-down</extracomment>
        <translation>第二级台阶是横着走 1 步，向下走 3 步。</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <extracomment>long-and-short</extracomment>
        <translation>有长有短</translation>
    </message>
    <message>
        <source>Each side is some steps and then a right turn. Make a command that takes the number of steps. To give a define an input, click the ▾ on its line.</source>
        <extracomment>long-and-short</extracomment>
        <translation>每条边都是先走几步，再右转。做一条能带步数的指令。要给“定义”添加输入项，就点击那一行上的 ▾。</translation>
    </message>
    <message>
        <source>Inside the define, repeat forward as many times as the input says. Then turn right.</source>
        <extracomment>long-and-short</extracomment>
        <translation>在“定义”里面，输入项是几，就重复前进几次。然后右转。</translation>
    </message>
    <message>
        <source>The first three sides are 9, 7 and 8 steps long.</source>
        <extracomment>long-and-short</extracomment>
        <translation>前三条边分别长 9 步、7 步和 8 步。</translation>
    </message>
    <message>
        <source>Calling Yourself</source>
        <extracomment>no-loop-needed
----------
calling-yourself
----------
knowing-when-to-stop
----------
on-the-way-back
----------
waiting-lines
----------
there-and-back
----------
half-as-far</extracomment>
        <translation>自己调用自己</translation>
    </message>
    <message>
        <source>No Loop Needed</source>
        <extracomment>no-loop-needed</extracomment>
        <translation>不用循环</translation>
    </message>
    <message>
        <source>A command can call **itself**. This is called **recursion**.

`climb` goes up one stair, and then calls `climb` for the rest of the stairs. So it works like a loop.</source>
        <extracomment>no-loop-needed</extracomment>
        <translation>一条指令可以调用**它自己**。这叫作**递归**。

`climb` 先爬上一级台阶，再调用 `climb` 去爬剩下的台阶。所以它的效果就像循环一样。</translation>
    </message>
    <message>
        <source>There are no loops here. Make a command that goes down one stair, and then calls itself.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>这里没有循环。做一条指令，让它先下一级台阶，再调用它自己。</translation>
    </message>
    <message>
        <source>One stair is forward, turn right, forward, turn left.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>一级台阶就是前进、右转、前进、左转。</translation>
    </message>
    <message>
        <source>Do not forget to call your command once, below the define.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>别忘了在“定义”下面调用一次你的指令。</translation>
    </message>
    <message>
        <source>Knowing When to Stop</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>知道何时停下</translation>
    </message>
    <message>
        <source>This command calls itself for ever, even at the wall. It should call itself only if there is a path ahead.</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>这条指令没完没了地调用自己，碰到墙也不停。它应该只在前方有路时才调用自己。</translation>
    </message>
    <message>
        <source>Click just beside the call inside the define. Then click Wrap in… to put it inside an &apos;if&apos;.</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>点击“定义”里那个调用的旁边。然后点击“套上…”，把它放进“如果”里。</translation>
    </message>
    <message>
        <source>On the Way Back</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>回来的路上</translation>
    </message>
    <message>
        <source>Each call **waits** until the call inside it is done. Then it goes on with its next line.

Here, every step to the corner leaves one more `forward` waiting. So the bot goes just as far after the corner, with no counting.</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>每次调用都会**等待**，直到它里面的调用做完，才接着执行下一行。

在这里，每朝拐角走一步，就会多留下一个 `forward` 在等待。所以不用数步数，机器人过了拐角也会走同样远。</translation>
    </message>
    <message>
        <source>Click Step again and again, and watch the calls pile up. Or just click Run.</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>反复点击“单步”，看调用怎样一层层堆起来。也可以直接点击“运行”。</translation>
    </message>
    <message>
        <source>Waiting Lines</source>
        <extracomment>waiting-lines</extracomment>
        <translation>排队等候</translation>
    </message>
    <message>
        <source>Each step to the right leaves one moveDown waiting.</source>
        <extracomment>waiting-lines</extracomment>
        <translation>每向右走一步，就会留下一个 moveDown（向下走）在等待。</translation>
    </message>
    <message>
        <source>When the bot cannot go right any more, all the waiting lines are done.</source>
        <extracomment>waiting-lines</extracomment>
        <translation>等机器人不能再向右走时，所有等待的行都会被执行。</translation>
    </message>
    <message>
        <source>There and Back</source>
        <extracomment>there-and-back</extracomment>
        <translation>有去有回</translation>
    </message>
    <message>
        <source>There are no loops here, so make a command that calls itself. Go right to the wall. Then go down just as far, and one more step. Then go left to the star.</source>
        <extracomment>there-and-back</extracomment>
        <translation>这里没有循环，所以要做一条调用自己的指令。向右走到墙边。然后向下走同样远，再多走一步。最后向左走到星星。</translation>
    </message>
    <message>
        <source>Inside the define: if the bot can go right, it goes right, calls itself, and then goes down.</source>
        <extracomment>there-and-back</extracomment>
        <translation>在“定义”里面：如果机器人能向右走，它就向右走，调用自己，然后向下走。</translation>
    </message>
    <message>
        <source>After the first call is done, the bot still needs one step down and one step left.</source>
        <extracomment>there-and-back</extracomment>
        <translation>第一次调用做完以后，机器人还要向下走一步，向左走一步。</translation>
    </message>
    <message>
        <source>Half as Far</source>
        <extracomment>half-as-far</extracomment>
        <translation>一半远</translation>
    </message>
    <message>
        <source>There are no loops or variables here, so make a command that calls itself. Walk to the corner and turn right. Go half as far as you came. Then turn right, and jump.</source>
        <extracomment>half-as-far</extracomment>
        <translation>这里没有循环和变量，所以要做一条调用自己的指令。走到拐角，右转。走刚才的一半远。然后右转，再跳跃。</translation>
    </message>
    <message>
        <source>It is like On the Way Back, but with two steps before the call and one step after it.</source>
        <extracomment>half-as-far</extracomment>
        <translation>这和“回来的路上”很像，只不过调用之前走两步，调用之后走一步。</translation>
    </message>
    <message>
        <source>Turn at the corner in the &apos;else&apos;.</source>
        <extracomment>half-as-far</extracomment>
        <translation>把拐角处的转弯放在“否则”里。</translation>
    </message>
    <message>
        <source>Follow the Wall</source>
        <extracomment>the-right-hand
----------
hand-on-the-wall
----------
round-and-round
----------
hand-on-paper
----------
walls-of-air
----------
the-labyrinth</extracomment>
        <translation>沿墙走</translation>
    </message>
    <message>
        <source>The Right Hand</source>
        <extracomment>the-right-hand</extracomment>
        <translation>右手法则</translation>
    </message>
    <message>
        <source>Put your right hand on the wall of a maze, and never take it off as you walk. If no path goes round in a circle, you will pass every square.

For the bot, that means: go right if you can. If not, go ahead. If not, turn left.</source>
        <extracomment>the-right-hand</extracomment>
        <translation>把右手放在迷宫的墙上，走的时候一直不要拿开。只要没有绕成圈的路，你就会经过每一个格子。

对机器人来说就是：能往右就往右。不行就往前。再不行就左转。</translation>
    </message>
    <message>
        <source>Click Run. You can make the bot faster with the Speed slider.</source>
        <extracomment>the-right-hand</extracomment>
        <translation>点击“运行”。你可以用“速度”滑块让机器人走快一些。</translation>
    </message>
    <message>
        <source>Hand on the Wall</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>手扶着墙</translation>
    </message>
    <message>
        <source>Now write it yourself, with the left hand or the right. One program must win all three mazes.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>现在你自己来写，用左手或右手都行。一个程序必须走通全部三个迷宫。</translation>
    </message>
    <message>
        <source>For the right hand: if there is a path to the right, turn right and go forward.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>用右手的话：如果右边有路，就右转，再前进。</translation>
    </message>
    <message>
        <source>If not, go forward if you can. If you cannot, turn left.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>如果没有，能前进就前进。不能前进就左转。</translation>
    </message>
    <message>
        <source>Round and Round</source>
        <extracomment>round-and-round</extracomment>
        <translation>团团转</translation>
    </message>
    <message>
        <source>This bot turns towards each opening, but then gets lost. One line is missing.</source>
        <extracomment>round-and-round</extracomment>
        <translation>这个机器人会转向每个路口，可接着就迷路了。程序少了一行。</translation>
    </message>
    <message>
        <source>After the bot has turned left, the way that it came from is on its left.</source>
        <extracomment>round-and-round</extracomment>
        <translation>机器人左转以后，它来时的路就在它的左边。</translation>
    </message>
    <message>
        <source>It must step into the opening before it asks again.</source>
        <extracomment>round-and-round</extracomment>
        <translation>它得先走进路口，然后再问。</translation>
    </message>
    <message>
        <source>Hand on Paper</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>纸上走迷宫</translation>
    </message>
    <message>
        <source>The loop goes round nine times. In a dead end, each left turn uses up one round.</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>循环会转九圈。在死胡同里，每左转一次就用掉一圈。</translation>
    </message>
    <message>
        <source>At the start, the bot faces right, so its right hand points down the screen.</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>一开始机器人面朝右，所以它的右手指向屏幕下方。</translation>
    </message>
    <message>
        <source>Walls of Air</source>
        <extracomment>walls-of-air</extracomment>
        <translation>空气墙</translation>
    </message>
    <message>
        <source>Here is a shorter way: turn right, then turn left until the way is clear, then step. Add the missing loop.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>还有一种更短的写法：先右转，然后一直左转到前方有路，再走一步。请补上缺少的循环。</translation>
    </message>
    <message>
        <source>It is &apos;while not path ahead&apos;, with a left turn inside.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>这个循环是“当 不是 前方有路 时重复”，里面放一个“左转”。</translation>
    </message>
    <message>
        <source>The missing loop goes here.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>缺少的循环放在这里。</translation>
    </message>
    <message>
        <source>The Labyrinth</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>大迷宫</translation>
    </message>
    <message>
        <source>Follow the wall past every gem, as in Walls of Air. When the way is blocked, shoot if the wall is yellow, and turn if it is not.</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>像“空气墙”那一关一样沿着墙走，经过每一颗宝石。路被挡住时，是黄墙就射击，不是就转弯。</translation>
    </message>
    <message>
        <source>Turn right. Then, while the way is not clear, shoot a yellow wall or else turn left. Then go forward.</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>先右转。然后，只要前方没有路，遇到黄墙就射击，否则就左转。最后前进。</translation>
    </message>
    <message>
        <source>Chalk</source>
        <extracomment>x-marks-the-spot
----------
chalk-trail
----------
back-where-i-began
----------
chalk-in-the-wrong-place
----------
never-twice</extracomment>
        <translation>粉笔</translation>
    </message>
    <message>
        <source>X Marks the Spot</source>
        <extracomment>x-marks-the-spot</extracomment>
        <translation>画叉的地方</translation>
    </message>
    <message>
        <source>The pink crosses are **chalk marks**. They do not stop the bot, but it can see them.

`onMark` asks if the bot is standing on one. This bot turns right at each mark.</source>
        <extracomment>x-marks-the-spot</extracomment>
        <translation>粉色的叉是**粉笔记号**。它们不会挡住机器人，但机器人能看见它们。

`onMark`（脚下有记号）问的是机器人是不是站在记号上。这个机器人每到一个记号就右转。</translation>
    </message>
    <message>
        <source>Chalk Trail</source>
        <extracomment>chalk-trail</extracomment>
        <translation>粉笔小路</translation>
    </message>
    <message>
        <source>Follow the trail of marks. The bot can look for a mark ahead, to its left and to its right.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>跟着记号走。机器人可以查看前方、左边和右边有没有记号。</translation>
    </message>
    <message>
        <source>Before each step, turn towards a mark at the side, if there is one.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>每走一步之前，如果旁边有记号，就转向它。</translation>
    </message>
    <message>
        <source>Ask &apos;mark left&apos;, and else ask &apos;mark right&apos;.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>先问“左边有记号”，否则再问“右边有记号”。</translation>
    </message>
    <message>
        <source>Back Where I Began</source>
        <extracomment>back-where-i-began</extracomment>
        <translation>回到出发点</translation>
    </message>
    <message>
        <source>The bot has chalk too. `mark` draws a cross on its square.

This bot must fetch the gem, and then jump from the square where it began. It marks that square, so that it will know it again.</source>
        <extracomment>back-where-i-began</extracomment>
        <translation>机器人也有粉笔。`mark`（做记号）会在它所在的格子上画一个叉。

这个机器人要先取回宝石，再从出发的格子起跳。它在那个格子上做了记号，这样回来时就认得了。</translation>
    </message>
    <message>
        <source>Chalk in the Wrong Place</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>记号画错了地方</translation>
    </message>
    <message>
        <source>The bot should go all the way round, and jump from where it began. But it jumps too soon.</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>机器人应该绕完一整圈，再从出发的地方起跳。可它跳得太早了。</translation>
    </message>
    <message>
        <source>Which square gets the mark? Which one should?</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>记号画在了哪个格子上？应该画在哪个格子上？</translation>
    </message>
    <message>
        <source>Never Twice</source>
        <extracomment>never-twice</extracomment>
        <translation>不走回头路</translation>
    </message>
    <message>
        <source>Get every gem by walking in a spiral. Mark each square. Turn right when there is a mark ahead, or no path ahead.</source>
        <extracomment>never-twice</extracomment>
        <translation>绕着螺旋走，拿到所有宝石。在每个格子上做记号。前方有记号或者前方没有路时，就右转。</translation>
    </message>
    <message>
        <source>Each time round the loop: mark, turn if you must, and go forward.</source>
        <extracomment>never-twice</extracomment>
        <translation>循环每转一圈：做记号，需要转弯就转弯，然后前进。</translation>
    </message>
    <message>
        <source>The question is &apos;mark ahead or not path ahead&apos;.</source>
        <extracomment>never-twice</extracomment>
        <translation>要问的问题是“前方有记号 或 不是 前方有路”。</translation>
    </message>
    <message>
        <source>Search Everywhere</source>
        <extracomment>every-corner
----------
going-in-circles
----------
the-way-back
----------
gem-hunt</extracomment>
        <translation>到处搜索</translation>
    </message>
    <message>
        <source>Every Corner</source>
        <extracomment>every-corner</extracomment>
        <translation>每个角落</translation>
    </message>
    <message>
        <source>A hand on the wall cannot find these stars, because some paths go round in circles.

So mark each square, and go as far as you can on squares with no mark. When you are stuck, step back and try another way.

This is called **depth-first search**. `explore` tries ahead, left and right from one square. Each try calls `explore` again, for the next square.</source>
        <extracomment>every-corner</extracomment>
        <translation>手扶着墙走，是找不到这些星星的，因为有些路绕成了圈。

所以要在每个格子上做记号，沿着没有记号的格子尽量往前走。走不通了就退回来，换一条路试试。

这叫作**深度优先搜索**。`explore` 会从一个格子出发，试着往前、往左、往右走。每试一次，都会在下一个格子上再调用 `explore`。</translation>
    </message>
    <message>
        <source>Click Run, and watch the bot come back out of each dead end. The Speed slider makes it faster.</source>
        <extracomment>every-corner</extracomment>
        <translation>点击“运行”，看机器人怎样从每条死胡同里退出来。用“速度”滑块可以让它走快一些。</translation>
    </message>
    <message>
        <source>Going in Circles</source>
        <extracomment>going-in-circles</extracomment>
        <translation>兜圈子</translation>
    </message>
    <message>
        <source>This bot should find every gem, but it goes to the same squares again and again. How can it know where it has been?</source>
        <extracomment>going-in-circles</extracomment>
        <translation>这个机器人应该找到所有宝石，可它总是反复走到同样的格子上。怎样才能让它知道自己去过哪里呢？</translation>
    </message>
    <message>
        <source>It asks about marks, but does it ever make one?</source>
        <extracomment>going-in-circles</extracomment>
        <translation>它会问有没有记号，可它做过记号吗？</translation>
    </message>
    <message>
        <source>The first thing that explore does should be to mark its square.</source>
        <extracomment>going-in-circles</extracomment>
        <translation>explore 要做的第一件事，应该是在它所在的格子上做记号。</translation>
    </message>
    <message>
        <source>The Way Back</source>
        <extracomment>the-way-back</extracomment>
        <translation>退回来</translation>
    </message>
    <message>
        <source>Write stepBack, so that the bot finds every gem. It must take the bot one square backwards, and leave it facing the same way as before.</source>
        <extracomment>the-way-back</extracomment>
        <translation>编写 stepBack，让机器人找到所有宝石。它要让机器人后退一格，而且朝向和原来一样。</translation>
    </message>
    <message>
        <source>Turn round, go forward, and turn round again.</source>
        <extracomment>the-way-back</extracomment>
        <translation>掉头，前进，再掉头。</translation>
    </message>
    <message>
        <source>Write it here.</source>
        <extracomment>the-way-back</extracomment>
        <translation>写在这里。</translation>
    </message>
    <message>
        <source>Gem Hunt</source>
        <extracomment>gem-hunt</extracomment>
        <translation>寻宝</translation>
    </message>
    <message>
        <source>This is the last test. Write a depth-first search of your own, and find every gem in all three mazes. If you want a stepBack command, define that too.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>这是最后的考验。自己写一个深度优先搜索，找到三个迷宫里的所有宝石。如果想用 stepBack 指令，也要自己定义。</translation>
    </message>
    <message>
        <source>Make a command explore. It marks its square, and then tries ahead, to the left and to the right. At the end it faces the same way as before.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>做一条叫 explore 的指令。它先在所在的格子上做记号，再试着往前、往左、往右走。结束时，朝向要和原来一样。</translation>
    </message>
    <message>
        <source>To try a way: if pathAhead and not markAhead, go forward, call explore, and step back.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>试一个方向的办法：如果 pathAhead and not markAhead（前方有路，而且没有记号），就前进，调用 explore，再退回来。</translation>
    </message>
    <message>
        <source>To step back, turn round, go forward, and turn round again. Call explore once at the end.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>退回来的办法是掉头，前进，再掉头。最后要调用一次 explore。</translation>
    </message>
    <message>
        <source>Side Trip: Arrows and Ice</source>
        <extracomment>one-way-street
----------
ring-road
----------
no-way-back
----------
slippery
----------
slide-away
----------
skating-rink</extracomment>
        <translation>课外探险：箭头和冰面</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <extracomment>one-way-street</extracomment>
        <translation>单行道</translation>
    </message>
    <message>
        <source>The bot cannot go **against** an arrow. It can go the way that the arrow points, or cross it from the side.

Here the short way is shut, so the bot goes round.</source>
        <extracomment>one-way-street</extracomment>
        <translation>机器人不能**逆着**箭头走。它可以顺着箭头走，也可以从侧面横穿过去。

这里的近路走不通，所以机器人要绕过去。</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <extracomment>ring-road</extracomment>
        <translation>环形路</translation>
    </message>
    <message>
        <source>Get both gems, and then go to the star. Which way onto the ring makes the shorter trip?</source>
        <extracomment>ring-road</extracomment>
        <translation>拿到两颗宝石，然后走到星星。从哪个口进入环形路，走的路更短？</translation>
    </message>
    <message>
        <source>The ring only goes clockwise. Pick the way in that lets you pass both gems soonest.</source>
        <extracomment>ring-road</extracomment>
        <translation>环形路只能顺时针走。选一个能最快经过两颗宝石的入口。</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <extracomment>no-way-back</extracomment>
        <translation>有去无回</translation>
    </message>
    <message>
        <source>Get all three gems. Some arrows are hard to come back from, so plan the order first.</source>
        <extracomment>no-way-back</extracomment>
        <translation>拿到全部三颗宝石。有些箭头走过去就很难回来，所以先想好顺序。</translation>
    </message>
    <message>
        <source>The bot can never get back to the top row. So which gem must come first?</source>
        <extracomment>no-way-back</extracomment>
        <translation>机器人再也回不到最上面那一排了。那么必须先拿哪颗宝石？</translation>
    </message>
    <message>
        <source>Slippery</source>
        <extracomment>slippery</extracomment>
        <translation>滑溜溜</translation>
    </message>
    <message>
        <source>On **ice**, the bot slides on until it reaches a square with no ice, or until something stops it. A whole slide is one move.</source>
        <extracomment>slippery</extracomment>
        <translation>在**冰面**上，机器人会一直滑，直到滑到没有冰的格子上，或者被东西挡住。不管滑多远，都只算一步。</translation>
    </message>
    <message>
        <source>Click Run. Three moves are enough!</source>
        <extracomment>slippery</extracomment>
        <translation>点击“运行”。三步就够了！</translation>
    </message>
    <message>
        <source>Slide Away</source>
        <extracomment>slide-away</extracomment>
        <translation>滑走啦</translation>
    </message>
    <message>
        <source>Each move slides until a wall stops it, or until the ice ends.</source>
        <extracomment>slide-away</extracomment>
        <translation>每一步都会一直滑，直到被墙挡住，或者滑出冰面。</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <extracomment>skating-rink</extracomment>
        <translation>溜冰场</translation>
    </message>
    <message>
        <source>The bot cannot stop in the middle of the ice. Use the walls to line up with the star.</source>
        <extracomment>skating-rink</extracomment>
        <translation>机器人没法在冰面中间停下。借助墙，让它对准星星。</translation>
    </message>
    <message>
        <source>Work backwards. From which stopping places could the bot slide over the star?</source>
        <extracomment>skating-rink</extracomment>
        <translation>倒着想。机器人从哪些能停下的位置出发，可以滑过星星？</translation>
    </message>
    <message>
        <source>Side Trip: Portals and Levers</source>
        <extracomment>here-and-there
----------
there-and-through
----------
island-hopping
----------
pull-the-lever
----------
flip-flop
----------
air-lock</extracomment>
        <translation>课外探险：传送门和拉杆</translation>
    </message>
    <message>
        <source>Here and There</source>
        <extracomment>here-and-there</extracomment>
        <translation>这里和那里</translation>
    </message>
    <message>
        <source>**Portals** come in pairs. When the bot steps into one, it comes out of the other one with the same number.</source>
        <extracomment>here-and-there</extracomment>
        <translation>**传送门**都是成对的。机器人走进一个传送门，就会从数字相同的另一个传送门出来。</translation>
    </message>
    <message>
        <source>There and Through</source>
        <extracomment>there-and-through</extracomment>
        <translation>穿过去</translation>
    </message>
    <message>
        <source>Get the gem, and then the star. To get past a portal, go in. Step off the other portal, and then step back onto it.</source>
        <extracomment>there-and-through</extracomment>
        <translation>先拿宝石，再去星星那里。要通过一个传送门，先走进去。然后从另一头的传送门上走开，再走回到它上面。</translation>
    </message>
    <message>
        <source>Coming out of a portal leaves the bot standing on it. From there it can walk on in any direction.</source>
        <extracomment>there-and-through</extracomment>
        <translation>机器人从传送门出来时，就站在传送门上。从那里，它可以往任何方向走。</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <extracomment>island-hopping</extracomment>
        <translation>跳岛之旅</translation>
    </message>
    <message>
        <source>Each room is an island. Get all three gems, and then go to the star.</source>
        <extracomment>island-hopping</extracomment>
        <translation>每个房间都是一座小岛。拿到全部三颗宝石，然后走到星星。</translation>
    </message>
    <message>
        <source>Portal 1 leads to a gem, and from there portal 4 leads to another.</source>
        <extracomment>island-hopping</extracomment>
        <translation>传送门 1 通向一颗宝石，那里的传送门 4 又通向另一颗。</translation>
    </message>
    <message>
        <source>Leave portal 2 until last, because the star is that way.</source>
        <extracomment>island-hopping</extracomment>
        <translation>把传送门 2 留到最后，因为星星在那边。</translation>
    </message>
    <message>
        <source>Pull the Lever</source>
        <extracomment>pull-the-lever</extracomment>
        <translation>拉动拉杆</translation>
    </message>
    <message>
        <source>A raised **barrier** is a wall, and a lowered one is floor.

Each time the bot steps onto a **lever**, every raised barrier goes down, and every lowered one comes up.</source>
        <extracomment>pull-the-lever</extracomment>
        <translation>升起的**路障**就是墙，降下的路障就是地板。

机器人每次走到**拉杆**上，所有升起的路障都会降下，所有降下的路障都会升起。</translation>
    </message>
    <message>
        <source>Flip Flop</source>
        <extracomment>flip-flop</extracomment>
        <translation>升升降降</translation>
    </message>
    <message>
        <source>Get the gem, and then the star. Sometimes stepping on a lever once is not enough.</source>
        <extracomment>flip-flop</extracomment>
        <translation>先拿宝石，再去星星那里。有时只踩一次拉杆还不够。</translation>
    </message>
    <message>
        <source>To flip the barriers again, step off the lever and back onto it.</source>
        <extracomment>flip-flop</extracomment>
        <translation>要再切换一次路障，就先离开拉杆，再走回到它上面。</translation>
    </message>
    <message>
        <source>Air Lock</source>
        <extracomment>air-lock</extracomment>
        <translation>气闸舱</translation>
    </message>
    <message>
        <source>Each barrier that you lower raises the next one. Get through all three.</source>
        <extracomment>air-lock</extracomment>
        <translation>你每降下一个路障，下一个就会升起来。请通过全部三个路障。</translation>
    </message>
    <message>
        <source>Pull each lever once, on your way past.</source>
        <extracomment>air-lock</extracomment>
        <translation>路过每个拉杆时，都拉一次。</translation>
    </message>
    <message>
        <source>Side Trip: Crates</source>
        <extracomment>fill-the-hole
----------
round-the-corner
----------
open-sesame
----------
bridge-and-gate
----------
two-plates</extracomment>
        <translation>课外探险：箱子</translation>
    </message>
    <message>
        <source>Fill the Hole</source>
        <extracomment>fill-the-hole</extracomment>
        <translation>填坑</translation>
    </message>
    <message>
        <source>The bot can **push** a crate by walking into it. It can never pull one.

A crate that is pushed into a pit fills it, and the bot can walk across.</source>
        <extracomment>fill-the-hole</extracomment>
        <translation>机器人朝箱子走过去，就能**推动**它。机器人不能拉箱子。

把箱子推进坑里，坑就填平了，机器人就能走过去。</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <extracomment>round-the-corner</extracomment>
        <translation>推过拐角</translation>
    </message>
    <message>
        <source>Push the crate into the pit. You will have to walk round it, to push it from another side.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>把箱子推进坑里。你得绕到箱子的另一边去推它。</translation>
    </message>
    <message>
        <source>First push the crate right, until it is above the pit. Then push it down.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>先把箱子向右推到坑的上方，再把它向下推。</translation>
    </message>
    <message>
        <source>A crate against a wall cannot be pushed away from that wall.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>靠着墙的箱子，是没法从那面墙边推开的。</translation>
    </message>
    <message>
        <source>Open Sesame</source>
        <extracomment>open-sesame</extracomment>
        <translation>芝麻开门</translation>
    </message>
    <message>
        <source>A **gate** is open only while every **plate** has a crate on it. The bot is too light to hold a plate down.</source>
        <extracomment>open-sesame</extracomment>
        <translation>只有每块**压板**上都放着箱子，**闸门**才会开着。机器人太轻了，压不住压板。</translation>
    </message>
    <message>
        <source>Bridge and Gate</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>桥和闸门</translation>
    </message>
    <message>
        <source>One crate must fill the pit, and the other must go on the plate.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>一个箱子要用来填坑，另一个要放到压板上。</translation>
    </message>
    <message>
        <source>Fill the pit with the lower crate first.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>先用下面的箱子把坑填上。</translation>
    </message>
    <message>
        <source>Then bring the other crate down to the same row, and push it across.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>再把另一个箱子向下推到同一排，然后横着推过去。</translation>
    </message>
    <message>
        <source>Two Plates</source>
        <extracomment>two-plates</extracomment>
        <translation>两块压板</translation>
    </message>
    <message>
        <source>Both plates need a crate. Think before you push: a crate in a corner can never come out.</source>
        <extracomment>two-plates</extracomment>
        <translation>两块压板上都要放箱子。想好了再推：箱子进了角落，就再也出不来了。</translation>
    </message>
    <message>
        <source>The crates are in each other&apos;s way, so push one of them down first.</source>
        <extracomment>two-plates</extracomment>
        <translation>两个箱子互相挡着路，所以先把其中一个向下推。</translation>
    </message>
</context>
</TS>
