<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>mw::Text</name>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>%1: a book&apos;s name must end in .pdf, or in .mwpack to edit its mazes</source>
        <translation>%1: el nombre de un libro debe terminar en .pdf, o en .mwpack para editar sus laberintos</translation>
    </message>
    <message>
        <source>it is for new mazes, which --count asks for</source>
        <translation>es para laberintos nuevos, que se piden con --count</translation>
    </message>
    <message>
        <source>no file is read</source>
        <translation>no se lee ningún archivo</translation>
    </message>
    <message>
        <source>there are no answers</source>
        <translation>no hay respuestas</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s)</source>
        <translation>
            <numerusform>%n laberinto</numerusform>
            <numerusform>%n laberintos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from seed %2</source>
        <translation>%1, desde la semilla %2</translation>
    </message>
    <message>
        <source>The PDF to write, or a .mwpack of the book&apos;s mazes.</source>
        <translation>El PDF que se escribirá, o un .mwpack con los laberintos del libro.</translation>
    </message>
    <message>
        <source>The size of the last maze. --size is that of the first.</source>
        <translation>El tamaño del último laberinto. --size es el del primero.</translation>
    </message>
    <message>
        <source>For the title page.</source>
        <translation>Para la portada.</translation>
    </message>
    <message>
        <source>Leave out the answer pages.</source>
        <translation>Omite las páginas de respuestas.</translation>
    </message>
    <message>
        <source>4 (default) or 6.</source>
        <translation>4 (predeterminado) o 6.</translation>
    </message>
    <message>
        <source>Make a maze book. --shape also takes several names or mixed, and --outline takes mixed.</source>
        <translation>Crea un libro de laberintos. --shape también acepta varios nombres o mixed, y --outline acepta mixed.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Bot %1: %2</source>
        <translation>Robot %1: %2</translation>
    </message>
    <message>
        <source>Failed, %1: %2</source>
        <translation>Falló, %1: %2</translation>
    </message>
    <message>
        <source>Worst: %1</source>
        <translation>Lo peor: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) cannot be solved, and count against no bot.</source>
        <translation>
            <numerusform>%n laberinto no tiene solución y no cuenta contra ningún robot.</numerusform>
            <numerusform>%n laberintos no tienen solución y no cuentan contra ningún robot.</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallido</translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>	%1	score %2	%3</source>
        <translation>	%1	puntuación %2	%3</translation>
    </message>
    <message>
        <source>Try an external bot on each level, or compare several.</source>
        <translation>Prueba un robot externo en cada nivel, o compara varios.</translation>
    </message>
    <message>
        <source>Starts the bot. Quotes keep a path whole; no shell reads it. Give it again for each further bot.</source>
        <translation>Inicia el robot. Las comillas mantienen entera una ruta; no lo lee ningún shell. Repítelo para cada robot adicional.</translation>
    </message>
    <message>
        <source>Show what the bots write to standard error, and their bad requests.</source>
        <translation>Muestra lo que los robots escriben en la salida de error, y sus peticiones incorrectas.</translation>
    </message>
    <message>
        <source>Stop at the first arrival.</source>
        <translation>Se detiene en la primera llegada.</translation>
    </message>
    <message>
        <source>Stop after N moves and turns (default 100000).</source>
        <translation>Se detiene tras N movimientos y giros (predeterminado: 100000).</translation>
    </message>
    <message>
        <source>Bots at once (default: one a core).</source>
        <translation>Robots a la vez (predeterminado: uno por núcleo).</translation>
    </message>
    <message>
        <source>Also write the table as CSV.</source>
        <translation>Escribe también la tabla como CSV.</translation>
    </message>
    <message>
        <source>Remark: %1</source>
        <translation>Observación: %1</translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>sin problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty: %1.</source>
        <translation>Dificultad: %1.</translation>
    </message>
    <message>
        <source>List what keeps a level from working.</source>
        <translation>Enumera lo que impide que un nivel funcione.</translation>
    </message>
    <message>
        <source>Check the rules of micromouse contests too.</source>
        <translation>Revisa también las reglas de los concursos de micromouse.</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>no se puede escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>Working: %1 s</source>
        <translation>Trabajando: %1 s</translation>
    </message>
    <message>
        <source>aid</source>
        <translation>ayuda</translation>
    </message>
    <message>
        <source>wrote %1</source>
        <translation>se escribió %1</translation>
    </message>
    <message>
        <source>wrote %1, without %2</source>
        <translation>se escribió %1, sin %2</translation>
    </message>
    <message>
        <source>the output is one pack</source>
        <translation>la salida es un solo paquete</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n nivel</numerusform>
            <numerusform>%n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the folder holds no file</source>
        <translation>%1: la carpeta no contiene ningún archivo</translation>
    </message>
    <message>
        <source>it goes with --student</source>
        <translation>se usa con --student</translation>
    </message>
    <message>
        <source>the output is no picture</source>
        <translation>la salida no es una imagen</translation>
    </message>
    <message>
        <source>--mm gives the size</source>
        <translation>--mm ya da el tamaño</translation>
    </message>
    <message>
        <source>to convert several files into a folder, name the ending with --format</source>
        <translation>para convertir varios archivos y guardarlos en una carpeta, indica la extensión con --format</translation>
    </message>
    <message>
        <source>Write even what the format cannot hold whole.</source>
        <translation>Escribe incluso lo que el formato no puede guardar entero.</translation>
    </message>
    <message>
        <source>%1: it holds something else; add --force to replace it</source>
        <translation>%1: contiene otra cosa; añade --force para reemplazarlo</translation>
    </message>
    <message>
        <source>%1 would lose %2; add --allow-loss to go ahead</source>
        <translation>%1 perdería %2; añade --allow-loss para continuar</translation>
    </message>
    <message>
        <source>Write a level, a pack or a whole folder in another format.</source>
        <translation>Escribe un nivel, un paquete o una carpeta entera en otro formato.</translation>
    </message>
    <message>
        <source>Make OUTPUT a folder of files with this ending: %1.</source>
        <translation>Hace de OUTPUT una carpeta de archivos con esta extensión: %1.</translation>
    </message>
    <message>
        <source>Pixels along a picture&apos;s longer side.</source>
        <translation>Píxeles del lado mayor de una imagen.</translation>
    </message>
    <message>
        <source>Make a student&apos;s copy, which has no solutions and opens only in Play.</source>
        <translation>Crea una copia para estudiantes, que no tiene soluciones y solo se abre en el modo Jugar.</translation>
    </message>
    <message>
        <source>What that copy has, of hints, preview and routes; or none. The default is hints,preview.</source>
        <translation>Lo que incluye esa copia, entre hints, preview y routes; o none. Lo predeterminado es hints,preview.</translation>
    </message>
    <message>
        <source>no maze is read</source>
        <translation>no se lee ningún laberinto</translation>
    </message>
    <message>
        <source>Make a maze or a puzzle.</source>
        <translation>Crea un laberinto o un rompecabezas.</translation>
    </message>
    <message>
        <source>Its ending names the format. A batch is a .mwpack, or FILE-SEED files.</source>
        <translation>Su extensión indica el formato. Un lote es un .mwpack, o varios archivos FILE-SEED.</translation>
    </message>
    <message>
        <source>name the level or pack that the students worked on</source>
        <translation>indica el nivel o el paquete en el que trabajaron los estudiantes</translation>
    </message>
    <message>
        <source>%1: -o and --markbook need a file each</source>
        <translation>%1: -o y --markbook necesitan archivos distintos</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s); %1 of %2 programs win</source>
        <translation>
            <numerusform>%n estudiante; programas que ganan: %1 de %2</numerusform>
            <numerusform>%n estudiantes; programas que ganan: %1 de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>most common failure in %1: %2</source>
        <translation>fallo más común en %1: %2</translation>
    </message>
    <message>
        <source>Mark a class&apos;s programs.</source>
        <translation>Califica los programas de una clase.</translation>
    </message>
    <message>
        <source>Holds each student&apos;s .mwwork file, or &lt;student&gt;/&lt;level name&gt;.bot. It may also be one such file.</source>
        <translation>Contiene el archivo .mwwork de cada estudiante, o &lt;estudiante&gt;/&lt;nombre del nivel&gt;.bot. También puede ser uno solo de esos archivos.</translation>
    </message>
    <message>
        <source>Write a grid of stars, with a row for each student.</source>
        <translation>Escribe una tabla de estrellas, con una fila por estudiante.</translation>
    </message>
    <message>
        <source>The table to write.</source>
        <translation>La tabla que se escribirá.</translation>
    </message>
    <message>
        <source>No small change was found that makes the program win.</source>
        <translation>No se encontró ningún cambio pequeño que haga ganar al programa.</translation>
    </message>
    <message>
        <source>The program wins already.</source>
        <translation>El programa ya gana.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n edit(s). The first: %1</source>
        <translation>
            <numerusform>Hace falta %n cambio. El primero: %1</numerusform>
            <numerusform>Hacen falta %n cambios. El primero: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the smallest repair that makes a program win.</source>
        <translation>Busca el menor arreglo que hace ganar a un programa.</translation>
    </message>
    <message>
        <source>Write the repaired program to this file.</source>
        <translation>Escribe el programa arreglado en este archivo.</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>inicio %1</translation>
    </message>
    <message>
        <source>no start</source>
        <translation>sin inicio</translation>
    </message>
    <message>
        <source>Tell what was read, and what had to be assumed.</source>
        <translation>Indica qué se leyó y qué hubo que suponer.</translation>
    </message>
    <message>
        <source>Start at this cell.</source>
        <translation>Empieza en esta casilla.</translation>
    </message>
    <message>
        <source>Make this cell the only goal.</source>
        <translation>Hace de esta casilla la única meta.</translation>
    </message>
    <message>
        <source>The characters of a text maze that are walls; for a picture, dark or light.</source>
        <translation>Los caracteres que son muros en un laberinto de texto; para una imagen, dark o light.</translation>
    </message>
    <message>
        <source>In a picture, grey values below N (1 to 255) are dark.</source>
        <translation>En una imagen, los valores de gris menores que N (de 1 a 255) son oscuros.</translation>
    </message>
    <message>
        <source>Read only these pixels of a picture, or these cells of a table.</source>
        <translation>Lee solo estos píxeles de una imagen, o estas casillas de una tabla.</translation>
    </message>
    <message>
        <source>The maze in a picture has this many cells.</source>
        <translation>El laberinto de la imagen tiene este número de casillas.</translation>
    </message>
    <message>
        <source>Of a pack, only the level with this name.</source>
        <translation>De un paquete, solo el nivel con este nombre.</translation>
    </message>
    <message>
        <source>Also allow these commands and controls, parted by commas, or all.</source>
        <translation>Permite también estos comandos y controles, separados por comas, o all.</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Escribe un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Time for each level (default %1).</source>
        <translation>Tiempo para cada nivel (predeterminado: %1).</translation>
    </message>
    <message>
        <source>Replace a file that holds something else.</source>
        <translation>Reemplaza un archivo que contiene otra cosa.</translation>
    </message>
    <message>
        <source>%1 is given twice, as %2 and as %3</source>
        <translation>%1 se indica dos veces, como %2 y como %3</translation>
    </message>
    <message>
        <source>%1 has no effect here: %2</source>
        <translation>%1 no tiene efecto aquí: %2</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>hace falta %1</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not %4</source>
        <translation>--%1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not %4</source>
        <translation>--%1 debe ser un número de %2 a %3, no %4</translation>
    </message>
    <message>
        <source>--seconds must be above 0 and at most 1000000, not %1</source>
        <translation>--seconds debe ser mayor que 0 y como máximo 1000000, no %1</translation>
    </message>
    <message>
        <source>an argument is missing; see --help</source>
        <translation>falta un argumento; consulta --help</translation>
    </message>
    <message>
        <source>%1 is one argument too many; see --help</source>
        <translation>sobra el argumento %1; consulta --help</translation>
    </message>
    <message>
        <source>%1: the output would replace an input</source>
        <translation>%1: la salida reemplazaría un archivo de entrada</translation>
    </message>
    <message>
        <source>--%1 must be %2, not %3</source>
        <translation>--%1 debe ser %2, no %3</translation>
    </message>
    <message>
        <source>--wall had no effect, because for a picture it must be dark or light.</source>
        <translation>--wall no tuvo efecto, porque para una imagen debe ser dark o light.</translation>
    </message>
    <message>
        <source>--%1 had no effect, because this file is no picture, and no grid of characters or numbers.</source>
        <translation>--%1 no tuvo efecto, porque este archivo no es una imagen ni una cuadrícula de caracteres o números.</translation>
    </message>
    <message>
        <source>--%1 had no effect, because this file is no picture.</source>
        <translation>--%1 no tuvo efecto, porque este archivo no es una imagen.</translation>
    </message>
    <message>
        <source>--level had no effect, because this file is no pack.</source>
        <translation>--level no tuvo efecto, porque este archivo no es un paquete.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>%1: the pack has %2 levels; choose one with --level</source>
        <translation>%1: el paquete tiene %2 niveles; elige uno con --level</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 facing %3, after %n command(s)</source>
        <translation>
            <numerusform>%1 en %2 con orientación %3, tras %n comando</numerusform>
            <numerusform>%1 en %2 con orientación %3, tras %n comandos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source> (the limit is %1)</source>
        <translation> (el límite es %1)</translation>
    </message>
    <message>
        <source>maze %1: %2</source>
        <translation>laberinto %1: %2</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not %3</source>
        <translation>--%1 debe ser uno de estos valores: %2; no %3</translation>
    </message>
    <message>
        <source>Usage: mazewright-cli SUBCOMMAND [options]
</source>
        <translation>Uso: mazewright-cli SUBCOMANDO [opciones]
</translation>
    </message>
    <message>
        <source>
Each has --help. The word campaign in place of a file names the built-in pack.
Exit codes: 0 for yes, 1 for no, 2 for bad usage or input.</source>
        <translation>
Cada uno tiene --help. La palabra campaign en lugar de un archivo indica el paquete incluido.
Códigos de salida: 0 para sí, 1 para no, 2 para un uso o una entrada incorrectos.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>The language of messages, of the course and of what is printed, such as en, es or zh_CN.</source>
        <translation>El idioma de los mensajes, del curso y de lo que se imprime, como en, es o zh_CN.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: mazewright-cli %1 %2 [options]
%3</source>
        <translation>Uso: mazewright-cli %1 %2 [opciones]
%3</translation>
    </message>
    <message>
        <source>
Example:
  mazewright-cli %1 %2</source>
        <translation>
Ejemplo:
  mazewright-cli %1 %2</translation>
    </message>
    <message>
        <source>name a subcommand: %1; or see --help</source>
        <translation>indica un subcomando: %1; o consulta --help</translation>
    </message>
    <message>
        <source>subcommand</source>
        <translation>subcomando</translation>
    </message>
    <message>
        <source>--%1 must be a colour such as navy or #204080, not %2</source>
        <translation>--%1 debe ser un color como navy o #204080, no %2</translation>
    </message>
    <message>
        <source>Draw only the walls, with a gap at each end on the outline.</source>
        <translation>Dibuja solo los muros, con una abertura en cada extremo que esté en el contorno.</translation>
    </message>
    <message>
        <source>Draw in black and white.</source>
        <translation>Dibuja en blanco y negro.</translation>
    </message>
    <message>
        <source>Of a thin wall, as a share of a cell, from 1 to 60 (default: 12.5).</source>
        <translation>De un muro fino, como porcentaje de una casilla, de 1 a 60 (predeterminado: 12.5).</translation>
    </message>
    <message>
        <source>round or square.</source>
        <translation>round o square.</translation>
    </message>
    <message>
        <source>Such as navy or #204080.</source>
        <translation>Por ejemplo, navy o #204080.</translation>
    </message>
    <message>
        <source>Of a PDF: a3, a4, a5, letter, or inches such as 6x9 (default: by LC_PAPER).</source>
        <translation>De un PDF: a3, a4, a5, letter, o pulgadas como 6x9 (predeterminado: según LC_PAPER).</translation>
    </message>
    <message>
        <source>The colour of the paper.</source>
        <translation>El color del papel.</translation>
    </message>
    <message>
        <source>Draw the solution.</source>
        <translation>Dibuja la solución.</translation>
    </message>
    <message>
        <source>With --plain, show where to go in and out.</source>
        <translation>Con --plain, muestra por dónde se entra y se sale.</translation>
    </message>
    <message>
        <source>Millimetres along the maze&apos;s longer side.</source>
        <translation>Milímetros del lado mayor del laberinto.</translation>
    </message>
    <message>
        <source>In SVG, give the walls as closed outlines, for a cutter.</source>
        <translation>En SVG, da los muros como contornos cerrados, para una cortadora.</translation>
    </message>
    <message>
        <source>the output is no PDF</source>
        <translation>la salida no es un PDF</translation>
    </message>
    <message>
        <source>the output is no SVG</source>
        <translation>la salida no es un SVG</translation>
    </message>
    <message>
        <source>a cutter gets only the edges of the walls</source>
        <translation>una cortadora solo recibe los bordes de los muros</translation>
    </message>
    <message>
        <source>it goes with --plain</source>
        <translation>se usa con --plain</translation>
    </message>
    <message>
        <source>Wrote %1, with the module mazewright.py beside it.</source>
        <translation>Se escribió %1, con el módulo mazewright.py a su lado.</translation>
    </message>
    <message>
        <source>Write a program as Python, to run with the subcommand bot.</source>
        <translation>Escribe un programa en Python, para ejecutarlo con el subcomando bot.</translation>
    </message>
    <message>
        <source>The Python file.</source>
        <translation>El archivo de Python.</translation>
    </message>
    <message>
        <source>--tiles takes %1 or all, not %2</source>
        <translation>--tiles acepta %1 o all, no %2</translation>
    </message>
    <message>
        <source>--seed must be a whole number from 0 to 2^64 - 1, not %1</source>
        <translation>--seed debe ser un número entero de 0 a 2^64 - 1, no %1</translation>
    </message>
    <message>
        <source>--mask gives the outline</source>
        <translation>--mask ya da la silueta</translation>
    </message>
    <message>
        <source>--text gives the outline</source>
        <translation>--text ya da la silueta</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>Of the cells: %1.</source>
        <translation>De las casillas: %1.</translation>
    </message>
    <message>
        <source>In rooms. For a circle, the number of rings.</source>
        <translation>En salas. Para un círculo, el número de anillos.</translation>
    </message>
    <message>
        <source>The same seed gives the same maze (default: any).</source>
        <translation>La misma semilla da el mismo laberinto (predeterminado: cualquiera).</translation>
    </message>
    <message>
        <source>lines (default) or blocks.</source>
        <translation>lines (predeterminado) o blocks.</translation>
    </message>
    <message>
        <source>The share of dead ends to open.</source>
        <translation>La proporción de callejones sin salida que se abren.</translation>
    </message>
    <message>
        <source>How often passages cross over and under each other.</source>
        <translation>Con qué frecuencia los pasillos se cruzan por encima y por debajo.</translation>
    </message>
    <message>
        <source>corners (default), sides, edge (far apart, on the outline) or farthest.</source>
        <translation>corners (predeterminado), sides, edge (alejados, en el contorno) o farthest.</translation>
    </message>
    <message>
        <source>Aim for this difficulty, from 1 to 10.</source>
        <translation>Busca esta dificultad, de 1 a 10.</translation>
    </message>
    <message>
        <source>Make a puzzle with items: easy, medium or hard.</source>
        <translation>Crea un rompecabezas con objetos: easy, medium o hard.</translation>
    </message>
    <message>
        <source>Have the puzzle use these, parted by commas: %1, or all.</source>
        <translation>Hace que el rompecabezas use estos elementos, separados por comas: %1, o all.</translation>
    </message>
    <message>
        <source>Fill one of these: %1.</source>
        <translation>Rellena una de estas siluetas: %1.</translation>
    </message>
    <message>
        <source>Fill the letters of these words.</source>
        <translation>Rellena las letras de estas palabras.</translation>
    </message>
    <message>
        <source>Fill the dark part of this picture.</source>
        <translation>Rellena la parte oscura de esta imagen.</translation>
    </message>
    <message>
        <source>Make a maze under the rules of micromouse contests.</source>
        <translation>Crea un laberinto con las reglas de los concursos de micromouse.</translation>
    </message>
    <message>
        <source>Make N mazes, with rising seeds.</source>
        <translation>Crea N laberintos, con semillas crecientes.</translation>
    </message>
    <message>
        <source>for a circle, --%1 is the number of rings, such as 12, not %2</source>
        <translation>para un círculo, --%1 es el número de anillos, como 12, no %2</translation>
    </message>
    <message>
        <source>--%1 must be like 20x15, not %2</source>
        <translation>--%1 debe tener la forma 20x15, no %2</translation>
    </message>
    <message>
        <source>it goes with --contest</source>
        <translation>se usa con --contest</translation>
    </message>
    <message>
        <source>the rules of the contest settle that</source>
        <translation>eso lo deciden las reglas del concurso</translation>
    </message>
    <message>
        <source>a contest maze has 16x16 cells, not %1</source>
        <translation>un laberinto de concurso tiene 16x16 casillas, no %1</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>a level</source>
        <translation>un nivel</translation>
    </message>
    <message>
        <source>a pack</source>
        <translation>un paquete</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>una grabación</translation>
    </message>
    <message>
        <source>a student&apos;s work</source>
        <translation>el trabajo de un estudiante</translation>
    </message>
    <message>
        <source>a program</source>
        <translation>un programa</translation>
    </message>
    <message>
        <source>a Python program</source>
        <translation>un programa de Python</translation>
    </message>
    <message>
        <source>a table of results</source>
        <translation>una tabla de resultados</translation>
    </message>
    <message>
        <source>another kind of file</source>
        <translation>otro tipo de archivo</translation>
    </message>
    <message>
        <source>%1: it holds %2; add --force to replace it</source>
        <translation>%1: contiene %2; añade --force para reemplazarlo</translation>
    </message>
    <message>
        <source>something that cannot be read</source>
        <translation>algo que no se puede leer</translation>
    </message>
    <message>
        <source>other mazes or another title</source>
        <translation>otros laberintos u otro título</translation>
    </message>
    <message>
        <source>%1: the recording claims another end: %2 at %3</source>
        <translation>%1: la grabación declara otro final: %2 en %3</translation>
    </message>
    <message>
        <source>Play a recording again, and check its end.</source>
        <translation>Reproduce una grabación y comprueba su final.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Run a program once from the start; - reads it from standard input.</source>
        <translation>Ejecuta un programa una vez desde el inicio; con - lo lee de la entrada estándar.</translation>
    </message>
    <message>
        <source>trying %1 blocks</source>
        <translation>probando con %1 bloques</translation>
    </message>
    <message>
        <source>; none has fewer than %1</source>
        <translation>; ninguno tiene menos de %1</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>-o takes the program of one level, and there are several</source>
        <translation>-o recibe el programa de un solo nivel, y hay varios</translation>
    </message>
    <message>
        <source>Find par, or the smallest program.</source>
        <translation>Busca el par, o el programa más corto.</translation>
    </message>
    <message>
        <source>Write the program to this file.</source>
        <translation>Escribe el programa en este archivo.</translation>
    </message>
    <message>
        <source>Find the program with the fewest blocks.</source>
        <translation>Busca el programa con menos bloques.</translation>
    </message>
    <message>
        <source>%1: a worksheet&apos;s name must end in .pdf</source>
        <translation>%1: el nombre de una ficha debe terminar en .pdf</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>El PDF que se escribirá.</translation>
    </message>
    <message>
        <source>Add answer pages.</source>
        <translation>Añade páginas de respuestas.</translation>
    </message>
    <message>
        <source>Mazes on a page, from 1 to 6.</source>
        <translation>Laberintos por página, de 1 a 6.</translation>
    </message>
    <message>
        <source>a4 or letter (default: by your locale).</source>
        <translation>a4 o letter (predeterminado: según tu configuración regional).</translation>
    </message>
    <message>
        <source>The heading of each page.</source>
        <translation>El encabezado de cada página.</translation>
    </message>
    <message>
        <source>Make printable sheets of levels, or of new mazes.</source>
        <translation>Crea fichas para imprimir con niveles, o con laberintos nuevos.</translation>
    </message>
    <message>
        <source>Edit mazes, and program a bot to solve them.</source>
        <translation>Edita laberintos y programa un robot para que los resuelva.</translation>
    </message>
    <message>
        <source>Open the files in Edit.</source>
        <translation>Abre los archivos en el modo Editar.</translation>
    </message>
    <message>
        <source>Append what happens in play to FILE, as JSON lines.</source>
        <translation>Añade a FILE lo que ocurre al jugar, como líneas JSON.</translation>
    </message>
    <message>
        <source>Levels, packs, replays or mazes to open.</source>
        <translation>Niveles, paquetes, grabaciones o laberintos que se abrirán.</translation>
    </message>
    <message>
        <source>--log is given twice</source>
        <translation>--log se indica dos veces</translation>
    </message>
    <message>
        <source>a Word file</source>
        <translation>un archivo de Word</translation>
    </message>
    <message>
        <source>a word processor&apos;s file</source>
        <translation>un archivo de un procesador de textos</translation>
    </message>
    <message>
        <source>an RTF file</source>
        <translation>un archivo RTF</translation>
    </message>
    <message>
        <source>a PDF file</source>
        <translation>un archivo PDF</translation>
    </message>
    <message>
        <source>a zip file</source>
        <translation>un archivo zip</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation>la carpeta %1 no existe</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1: no se puede escribir</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>el archivo superaría el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made</source>
        <translation>no se puede crear la carpeta %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>a worker cannot start: %1</source>
        <translation>no se puede iniciar una tarea en segundo plano: %1</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean %3?</source>
        <translation>no se reconoce %2 como %1; ¿quisiste decir %3?</translation>
    </message>
    <message>
        <source>unknown %1 %2; use one of %3</source>
        <translation>no se reconoce %2 como %1; elige entre %3</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>no se reconoce %2 como %1</translation>
    </message>
    <message>
        <source>There is no start.</source>
        <translation>No hay inicio.</translation>
    </message>
    <message>
        <source>There is neither a goal nor a gem.</source>
        <translation>No hay meta ni gemas.</translation>
    </message>
    <message>
        <source>Time ran out before the maze was searched.</source>
        <translation>Se acabó el tiempo antes de explorar el laberinto.</translation>
    </message>
    <message>
        <source>The %1 at %2 has no twin. Place one more.</source>
        <translation>El %1 de la casilla %2 no tiene pareja. Coloca otro.</translation>
    </message>
    <message>
        <source>The %1 at %2 is one too many. A portal has exactly one twin.</source>
        <translation>El %1 de la casilla %2 sobra. Cada portal tiene una sola pareja.</translation>
    </message>
    <message>
        <source>The %1 at %2 has no key.</source>
        <translation>La %1 de la casilla %2 no tiene llave.</translation>
    </message>
    <message>
        <source>The %1 at %2 is out of reach.</source>
        <translation>No se puede llegar a la pieza «%1» de la casilla %2.</translation>
    </message>
    <message numerus="yes">
        <source>Out of reach besides: %n item(s).</source>
        <translation>
            <numerusform>Tampoco se puede llegar a %n objeto más.</numerusform>
            <numerusform>Tampoco se puede llegar a %n objetos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sealed off: %1, the first at %2.</source>
        <translation>Sin acceso: %1, la primera en %2.</translation>
    </message>
    <message>
        <source>The search ran out of time or memory before it found a route or ruled one out.</source>
        <translation>La búsqueda se quedó sin tiempo o sin memoria antes de encontrar un camino o descartarlo.</translation>
    </message>
    <message>
        <source>No single run wins with the allowed commands.</source>
        <translation>Con los comandos permitidos, no se puede ganar en una sola ejecución.</translation>
    </message>
    <message numerus="yes">
        <source>Too little ammo: the level cannot be won with %n shot(s).</source>
        <translation>
            <numerusform>Falta munición: el nivel no se puede ganar con %n disparo.</numerusform>
            <numerusform>Falta munición: el nivel no se puede ganar con %n disparos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before every checkpoint was tried.</source>
        <translation>Se acabó el tiempo antes de probar todos los puntos de control.</translation>
    </message>
    <message>
        <source>From the checkpoint at %1 the level can no longer be won.</source>
        <translation>Desde el punto de control de %1 ya no se puede ganar el nivel.</translation>
    </message>
    <message>
        <source>The stored solution has an error: %1.</source>
        <translation>La solución guardada tiene un error: %1.</translation>
    </message>
    <message>
        <source>Time ran out before the stored solution ended.</source>
        <translation>Se acabó el tiempo antes de que terminara la solución guardada.</translation>
    </message>
    <message>
        <source>The stored solution no longer wins: it ends as &apos;%1&apos; at %2.</source>
        <translation>La solución guardada ya no gana: termina como &apos;%1&apos; en %2.</translation>
    </message>
    <message>
        <source>The stored solution has %1 blocks, over the limit of %2.</source>
        <translation>La solución guardada tiene %1 bloques, más que el límite de %2.</translation>
    </message>
    <message numerus="yes">
        <source>No program wins within the limit of %n block(s).</source>
        <translation>
            <numerusform>Ningún programa gana dentro del límite de %n bloque.</numerusform>
            <numerusform>Ningún programa gana dentro del límite de %n bloques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A short search found no program within the limit of %n block(s). Store a solution to show that there is one.</source>
        <translation>
            <numerusform>Una búsqueda breve no encontró ningún programa dentro del límite de %n bloque. Guarda una solución para demostrar que existe.</numerusform>
            <numerusform>Una búsqueda breve no encontró ningún programa dentro del límite de %n bloques. Guarda una solución para demostrar que existe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>Laberinto %1: %2</translation>
    </message>
    <message>
        <source>Without a block limit, only the first maze is played.</source>
        <translation>Sin un límite de bloques, solo se juega el primer laberinto.</translation>
    </message>
    <message>
        <source>The portals at %1 and %2 are needless: par is the same without them.</source>
        <translation>Los portales de %1 y %2 no hacen falta: el par es el mismo sin ellos.</translation>
    </message>
    <message>
        <source>The %1 at %2 is needless: par is the same without it.</source>
        <translation>La pieza «%1» de la casilla %2 no hace falta: el par es el mismo sin ella.</translation>
    </message>
    <message numerus="yes">
        <source>Needless besides: %n item(s).</source>
        <translation>
            <numerusform>Tampoco hace falta %n objeto más.</numerusform>
            <numerusform>Tampoco hacen falta %n objetos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before the level was tried without each key, lever, crate and portal.</source>
        <translation>Se acabó el tiempo antes de probar el nivel sin cada llave, palanca, caja y portal.</translation>
    </message>
    <message numerus="yes">
        <source>A player can get stuck for good in %n command(s).</source>
        <translation>
            <numerusform>Un jugador puede quedar atascado sin remedio con %n comando.</numerusform>
            <numerusform>Un jugador puede quedar atascado sin remedio con %n comandos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out before every shorter way was ruled out.</source>
        <translation>Se acabó el tiempo antes de descartar todos los caminos más cortos.</translation>
    </message>
    <message>
        <source>Time ran out before it was known whether a player can get stuck.</source>
        <translation>Se acabó el tiempo antes de saber si un jugador puede quedar atascado.</translation>
    </message>
    <message>
        <source>Time ran out before a change that would help was found.</source>
        <translation>Se acabó el tiempo antes de encontrar un cambio que ayude.</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>muy fácil</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>intermedio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>muy difícil</translation>
    </message>
    <message>
        <source>%1 of 10, %2</source>
        <translation>%1 de 10, %2</translation>
    </message>
    <message>
        <source>Allowing %1 would solve this.</source>
        <translation>Permitir %1 lo resolvería.</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Permitir %1</translation>
    </message>
    <message>
        <source>One more shot would solve this.</source>
        <translation>Un disparo más lo resolvería.</translation>
    </message>
    <message>
        <source>%1 more shots would solve this.</source>
        <translation>%1 disparos más lo resolverían.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n shot(s)</source>
        <translation>
            <numerusform>Dar %n disparo</numerusform>
            <numerusform>Dar %n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>la pieza «%1» de la casilla %2</translation>
    </message>
    <message>
        <source>the thin wall between %1 and %2</source>
        <translation>el muro fino entre %1 y %2</translation>
    </message>
    <message>
        <source>Removing %1 would solve this.</source>
        <translation>Quitar %1 lo resolvería.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>A level that asks for a guess needs a goal. Put it where the starter code stops.</source>
        <translation>Un nivel de adivinar necesita una meta. Ponla donde se detiene el código inicial.</translation>
    </message>
    <message>
        <source>The starter code must come to its end, so that a player can guess where it stops.</source>
        <translation>El código inicial debe llegar a su fin, para que se pueda adivinar dónde se detiene.</translation>
    </message>
    <message>
        <source>The starter code stops at %1, so put the goal there.</source>
        <translation>El código inicial se detiene en %1, así que pon la meta ahí.</translation>
    </message>
    <message>
        <source>The starter code has an error: %1.</source>
        <translation>El código inicial tiene un error: %1.</translation>
    </message>
    <message>
        <source>The task &apos;%1&apos; needs starter code.</source>
        <translation>La tarea «%1» necesita código inicial.</translation>
    </message>
    <message>
        <source>The starter code of an example must win, within any block limit.</source>
        <translation>El código inicial de un ejemplo debe ganar, dentro del límite de bloques si lo hay.</translation>
    </message>
    <message>
        <source>Starter code that is to be made shorter must win.</source>
        <translation>El código inicial que hay que acortar debe ganar.</translation>
    </message>
    <message>
        <source>The starter code wins already, so the player has nothing to do.</source>
        <translation>El código inicial ya gana, así que el jugador no tiene nada que hacer.</translation>
    </message>
    <message>
        <source>A medal goes by blocks, so the level needs a block limit.</source>
        <translation>La medalla depende de los bloques, así que el nivel necesita un límite de bloques.</translation>
    </message>
    <message numerus="yes">
        <source>No program wins with the %n block(s) that the medal asks for.</source>
        <translation>
            <numerusform>Ningún programa gana con %n bloque, como pide la medalla.</numerusform>
            <numerusform>Ningún programa gana con %n bloques, como pide la medalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal must be the four cells in the centre.</source>
        <translation>La meta debe ser las cuatro casillas del centro.</translation>
    </message>
    <message>
        <source>The centre must have no wall inside it.</source>
        <translation>El centro no debe tener ningún muro dentro.</translation>
    </message>
    <message numerus="yes">
        <source>The centre has %n entrance(s), and must have exactly one.</source>
        <translation>
            <numerusform>El centro tiene %n entrada, y debe tener exactamente una.</numerusform>
            <numerusform>El centro tiene %n entradas, y debe tener exactamente una.</numerusform>
        </translation>
    </message>
    <message>
        <source>A contest</source>
        <translation>Un concurso</translation>
    </message>
    <message>
        <source>A contest maze has 16×16 cells, and this one has %1×%2.</source>
        <translation>Un laberinto de concurso tiene 16×16 casillas, y este tiene %1×%2.</translation>
    </message>
    <message>
        <source>A contest maze holds nothing but thin walls, its start and its goal.</source>
        <translation>Un laberinto de concurso solo tiene muros finos, su inicio y su meta.</translation>
    </message>
    <message>
        <source>The border has a gap at %1.</source>
        <translation>El borde tiene una abertura en %1.</translation>
    </message>
    <message>
        <source>The start must be the bottom left cell, facing up.</source>
        <translation>El inicio debe ser la casilla inferior izquierda, mirando hacia arriba.</translation>
    </message>
    <message>
        <source>The bottom left cell must have a wall on its right.</source>
        <translation>La casilla inferior izquierda debe tener un muro a su derecha.</translation>
    </message>
    <message>
        <source>The post at the top left corner of %1 touches no wall.</source>
        <translation>El poste de la esquina superior izquierda de %1 no toca ningún muro.</translation>
    </message>
    <message>
        <source>No route leads from the start to the centre.</source>
        <translation>Ningún camino lleva del inicio al centro.</translation>
    </message>
    <message>
        <source>There must be more than one route to the centre.</source>
        <translation>Debe haber más de un camino al centro.</translation>
    </message>
    <message>
        <source>A bot that follows the left wall reaches the centre.</source>
        <translation>Un robot que sigue el muro izquierdo llega al centro.</translation>
    </message>
    <message>
        <source>A bot that follows the right wall reaches the centre.</source>
        <translation>Un robot que sigue el muro derecho llega al centro.</translation>
    </message>
    <message>
        <source>Warning: bots for mms assume that they start at the bottom left, facing up, and that the goal is the centre. That is not so in this maze.</source>
        <translation>Aviso: los robots para mms suponen que empiezan abajo a la izquierda, mirando hacia arriba, y que la meta es el centro. En este laberinto no es así.</translation>
    </message>
    <message>
        <source>Flipping or rotating</source>
        <translation>Voltear o girar</translation>
    </message>
    <message>
        <source>Changing the size</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Copying cells</source>
        <translation>Copiar casillas</translation>
    </message>
    <message>
        <source>The block style</source>
        <translation>El estilo de bloques</translation>
    </message>
    <message>
        <source>Only a maze of blocks with an odd width and height, and no thin walls, converts to thin walls.</source>
        <translation>Solo se puede convertir a muros finos un laberinto de bloques con ancho y alto impares, y sin muros finos.</translation>
    </message>
    <message>
        <source>The chalk mark at %1 lies where a thin wall would be.</source>
        <translation>La marca de tiza de %1 está donde iría un muro fino.</translation>
    </message>
    <message>
        <source>The %1 at %2 stands where a thin wall would be, with no free cell beside it.</source>
        <translation>La pieza «%1» de la casilla %2 está donde iría un muro fino, y no tiene ninguna casilla libre al lado.</translation>
    </message>
    <message>
        <source>expected a cell&apos;s position and four values of 0 or 1</source>
        <translation>se esperaba la posición de una casilla y cuatro valores 0 o 1</translation>
    </message>
    <message>
        <source>no line holds a cell&apos;s position and four values of 0 or 1</source>
        <translation>ninguna línea contiene la posición de una casilla y cuatro valores 0 o 1</translation>
    </message>
    <message>
        <source>the table lists %1 cells, but a maze of %2×%3 has %4</source>
        <translation>la tabla enumera %1 casillas, pero un laberinto de %2×%3 tiene %4</translation>
    </message>
    <message>
        <source>the cell %1,%2 is listed twice or lies outside the maze</source>
        <translation>la casilla %1,%2 aparece dos veces o está fuera del laberinto</translation>
    </message>
    <message>
        <source>The start is the bottom right cell and the goal the top left, as in pyamaze.</source>
        <translation>El inicio es la casilla inferior derecha y la meta la superior izquierda, como en pyamaze.</translation>
    </message>
    <message>
        <source>the file holds no maze: every cell is a wall</source>
        <translation>el archivo no contiene ningún laberinto: todas las casillas son muros</translation>
    </message>
    <message>
        <source>give the ends with --from and --to</source>
        <translation>indica los extremos con --from y --to</translation>
    </message>
    <message>
        <source>The %1 on the last floor cell was read as the goal.</source>
        <translation>Se leyó %1, en la última casilla de suelo, como la meta.</translation>
    </message>
    <message>
        <source>The %1 at %2 was read as the start.</source>
        <translation>Se leyó %1, en %2, como el inicio.</translation>
    </message>
    <message numerus="yes">
        <source>it is not clear what the %n mark(s) in the maze stand for, such as the %1 at %2</source>
        <translation>
            <numerusform>no está claro qué significa %n marca del laberinto, como %1 en %2</numerusform>
            <numerusform>no está claro qué significan %n marcas del laberinto, como %1 en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 was read as the goal.</source>
        <translation>Se leyó %1, en %2, como la meta.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n other mark(s) as floor.</source>
        <translation>
            <numerusform>Se leyó %n marca más como suelo.</numerusform>
            <numerusform>Se leyeron %n marcas más como suelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file gives a start and a goal, but they do not lie on floor</source>
        <translation>el archivo da un inicio y una meta, pero no están sobre suelo</translation>
    </message>
    <message>
        <source>the file gives a start and a goal, but does not say whether the row or the column comes first</source>
        <translation>el archivo da un inicio y una meta, pero no dice si va primero la fila o la columna</translation>
    </message>
    <message>
        <source>The numbers beside the maze were read as its start, %1, and its goal, %2.</source>
        <translation>Los números junto al laberinto se leyeron como su inicio, %1, y su meta, %2.</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the other end, %1.</source>
        <translation>No hay meta marcada, así que es el otro extremo, %1.</translation>
    </message>
    <message>
        <source>No start is marked, so it is the other end, %1.</source>
        <translation>No hay inicio marcado, así que es el otro extremo, %1.</translation>
    </message>
    <message>
        <source>No start is marked, so it is the gap in the border at %1.</source>
        <translation>No hay inicio marcado, así que es la abertura del borde en %1.</translation>
    </message>
    <message>
        <source>No start is marked, so it is the bottom left cell, %1.</source>
        <translation>No hay inicio marcado, así que es la casilla inferior izquierda, %1.</translation>
    </message>
    <message>
        <source>No start is marked, so it is the first floor cell, %1.</source>
        <translation>No hay inicio marcado, así que es la primera casilla de suelo, %1.</translation>
    </message>
    <message>
        <source>No goal is marked, so the centre is a guess. In contests on 32×32 cells, the goal can be anywhere.</source>
        <translation>No hay meta marcada, así que se supone que es el centro. En los concursos de 32×32 casillas, la meta puede estar en cualquier lugar.</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the centre, as in micromouse contests.</source>
        <translation>No hay meta marcada, así que es el centro, como en los concursos de micromouse.</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the gap in the border at %1.</source>
        <translation>No hay meta marcada, así que es la abertura del borde en %1.</translation>
    </message>
    <message>
        <source>No goal is marked, so it is the last floor cell, %1.</source>
        <translation>No hay meta marcada, así que es la última casilla de suelo, %1.</translation>
    </message>
    <message>
        <source>--from and --to name the same cell, %1</source>
        <translation>--from y --to indican la misma casilla, %1</translation>
    </message>
    <message>
        <source>%1 %2 is outside the maze of %3×%4 cells</source>
        <translation>%1 %2 está fuera del laberinto de %3×%4 casillas</translation>
    </message>
    <message>
        <source>%1 %2 needs floor, but that cell is: %3</source>
        <translation>%1 %2 necesita suelo, pero esa casilla es: %3</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>no es JSON válido: %1</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>se esperaba un objeto JSON</translation>
    </message>
    <message>
        <source>&apos;format&apos; must be &apos;%1&apos;, not %2</source>
        <translation>&apos;format&apos; debe ser &apos;%1&apos;, no %2</translation>
    </message>
    <message>
        <source>&apos;version&apos; is missing</source>
        <translation>falta &apos;version&apos;</translation>
    </message>
    <message>
        <source>version %1 is newer than this Mazewright, which reads version %2</source>
        <translation>la versión %1 es más nueva que este Mazewright, que lee la versión %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes</source>
        <translation>&apos;%1&apos; debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false</source>
        <translation>&apos;%1&apos; debe ser true o false</translation>
    </message>
    <message>
        <source>each entry of &apos;%1&apos; must be text in quotes</source>
        <translation>cada elemento de &apos;%1&apos; debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list in square brackets</source>
        <translation>&apos;%1&apos; debe ser una lista entre corchetes</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing</source>
        <translation>falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>se esperaba un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>expected a name in quotes</source>
        <translation>se esperaba un nombre entre comillas</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message numerus="yes">
        <source>has %n row(s), but the maze has %1</source>
        <translation>
            <numerusform>tiene %n fila, pero el laberinto tiene %1</numerusform>
            <numerusform>tiene %n filas, pero el laberinto tiene %1</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 must be text in quotes</source>
        <translation>la fila %1 debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, but the first row of tiles has %3</source>
        <translation>la fila %1 tiene %2 casillas, pero la primera fila de piezas tiene %3</translation>
    </message>
    <message>
        <source>unknown character %1 at %2; use one of %3</source>
        <translation>carácter desconocido %1 en %2; usa uno de estos: %3</translation>
    </message>
    <message>
        <source>each mark must be a pair of numbers, such as [3, 0]</source>
        <translation>cada marca debe ser un par de números, como [3, 0]</translation>
    </message>
    <message>
        <source>the mark at %1 lies outside the maze</source>
        <translation>la marca de %1 está fuera del laberinto</translation>
    </message>
    <message>
        <source>each gap must be a cell and a side, such as [0, 0, &quot;left&quot;]</source>
        <translation>cada abertura debe ser una casilla y un lado, como [0, 0, &quot;left&quot;]</translation>
    </message>
    <message numerus="yes">
        <source>row %1 must be text of %n character(s)</source>
        <translation>
            <numerusform>la fila %1 debe ser un texto de %n carácter</numerusform>
            <numerusform>la fila %1 debe ser un texto de %n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>the lesson is longer than the limit of %1 characters</source>
        <translation>la lección supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>the level has more hints than the limit of %1</source>
        <translation>el nivel supera el límite de %1 pistas</translation>
    </message>
    <message>
        <source>The key %1 is not known. It is kept when saving.</source>
        <translation>No se conoce la clave %1. Se conserva al guardar.</translation>
    </message>
    <message>
        <source>there is a start at %1 and another at %2; a maze has one</source>
        <translation>hay un inicio en %1 y otro en %2; un laberinto tiene solo uno</translation>
    </message>
    <message>
        <source>the level has more mazes than the limit of %1</source>
        <translation>el nivel supera el límite de %1 laberintos</translation>
    </message>
    <message>
        <source>maze %1</source>
        <translation>laberinto %1</translation>
    </message>
    <message>
        <source>a pack holds from 1 to %1 levels, not %2</source>
        <translation>un paquete contiene de 1 a %1 niveles, no %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>the level name %1 cannot be a file&apos;s name</source>
        <translation>el nombre de nivel %1 no sirve como nombre de archivo</translation>
    </message>
    <message>
        <source>two levels have the name %1</source>
        <translation>dos niveles tienen el nombre %1</translation>
    </message>
    <message>
        <source>the place of the start</source>
        <translation>el lugar del inicio</translation>
    </message>
    <message>
        <source>the place of the goal</source>
        <translation>el lugar de la meta</translation>
    </message>
    <message numerus="yes">
        <source>%n thin wall(s)</source>
        <translation>
            <numerusform>%n muro fino</numerusform>
            <numerusform>%n muros finos</numerusform>
        </translation>
    </message>
    <message>
        <source>which cells are goals</source>
        <translation>la indicación de qué casillas son metas</translation>
    </message>
    <message>
        <source>its size and par (it becomes %1×%2 cells)</source>
        <translation>su tamaño y su par (queda en %1×%2 casillas)</translation>
    </message>
    <message>
        <source>the way the bot faces</source>
        <translation>la orientación del robot</translation>
    </message>
    <message>
        <source>the allowed commands</source>
        <translation>los comandos permitidos</translation>
    </message>
    <message>
        <source>the allowed controls</source>
        <translation>los controles permitidos</translation>
    </message>
    <message>
        <source>the allowed conditions</source>
        <translation>las condiciones permitidas</translation>
    </message>
    <message>
        <source>the chalk marks</source>
        <translation>las marcas de tiza</translation>
    </message>
    <message>
        <source>the ammo limit</source>
        <translation>el límite de munición</translation>
    </message>
    <message>
        <source>the block limit</source>
        <translation>el límite de bloques</translation>
    </message>
    <message>
        <source>the rule of one run</source>
        <translation>la regla de una sola ejecución</translation>
    </message>
    <message>
        <source>the lesson, task and hints</source>
        <translation>la lección, la tarea y las pistas</translation>
    </message>
    <message>
        <source>the stored solution</source>
        <translation>la solución guardada</translation>
    </message>
    <message>
        <source>the other mazes</source>
        <translation>los demás laberintos</translation>
    </message>
    <message>
        <source>the keys %1</source>
        <translation>las claves %1</translation>
    </message>
    <message>
        <source>a .maz file holds at most 32×32 cells, and this maze has %1×%2</source>
        <translation>un archivo .maz contiene como máximo 32×32 casillas, y este laberinto tiene %1×%2</translation>
    </message>
    <message>
        <source>the map has more rows than the header&apos;s height of %1</source>
        <translation>el mapa tiene más filas que el alto de %1 que indica la cabecera</translation>
    </message>
    <message>
        <source>unknown character %1</source>
        <translation>carácter desconocido %1</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header&apos;s width is %2</source>
        <translation>la fila tiene %1 casillas, pero el ancho de la cabecera es %2</translation>
    </message>
    <message numerus="yes">
        <source>the map has %n row(s), but the header&apos;s height is %1</source>
        <translation>
            <numerusform>el mapa tiene %n fila, pero el alto de la cabecera es %1</numerusform>
            <numerusform>el mapa tiene %n filas, pero el alto de la cabecera es %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Water, which cannot be entered from land, was read as wall.</source>
        <translation>El agua, a la que no se puede entrar desde tierra, se leyó como muro.</translation>
    </message>
    <message>
        <source>this is a student&apos;s work, and holds no level to open; its name should end in .mwwork</source>
        <translation>esto es el trabajo de un estudiante y no contiene ningún nivel que abrir; su nombre debería terminar en .mwwork</translation>
    </message>
    <message>
        <source>either the dark or the light parts of the picture could be the walls</source>
        <translation>los muros podrían ser las partes oscuras de la imagen o las claras</translation>
    </message>
    <message>
        <source>say which with --wall dark or --wall light</source>
        <translation>indica cuáles con --wall dark o --wall light</translation>
    </message>
    <message>
        <source>no maze of squares was found in the picture</source>
        <translation>no se encontró ningún laberinto de cuadrados en la imagen</translation>
    </message>
    <message>
        <source>if it holds one, say where with --crop and how many cells it has with --grid</source>
        <translation>si contiene uno, indica dónde con --crop y cuántas casillas tiene con --grid</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in the picture could be wall or floor, the first at pixel %1</source>
        <translation>
            <numerusform>%n lugar de la imagen podría ser muro o suelo, en el píxel %1</numerusform>
            <numerusform>%n lugares de la imagen podrían ser muro o suelo, el primero en el píxel %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it is not clear which parts of the picture are walls</source>
        <translation>no está claro qué partes de la imagen son muros</translation>
    </message>
    <message>
        <source>to take the likeliest reading, give --wall %1 --grid %2x%3, or choose a grey with --threshold</source>
        <translation>para usar la lectura más probable, indica --wall %1 --grid %2x%3, o elige un gris con --threshold</translation>
    </message>
    <message>
        <source>--crop reaches outside the picture of %1×%2 pixels</source>
        <translation>--crop se sale de la imagen de %1×%2 píxeles</translation>
    </message>
    <message>
        <source>Read the picture as thin walls around %1×%2 cells.</source>
        <translation>La imagen se leyó como muros finos alrededor de %1×%2 casillas.</translation>
    </message>
    <message>
        <source>Read the picture as %1×%2 blocks, each %3 px wide.</source>
        <translation>La imagen se leyó como %1×%2 bloques, de %3 px de ancho cada uno.</translation>
    </message>
    <message>
        <source>Its light parts were read as walls.</source>
        <translation>Sus partes claras se leyeron como muros.</translation>
    </message>
    <message>
        <source>The dark parts were read as walls, though they are most of the picture.</source>
        <translation>Las partes oscuras se leyeron como muros, aunque ocupan la mayor parte de la imagen.</translation>
    </message>
    <message>
        <source>It was straightened by %1°.</source>
        <translation>Se enderezó %1°.</translation>
    </message>
    <message>
        <source>What stands outside the maze&apos;s outer wall was left out.</source>
        <translation>Se omitió lo que está fuera del muro exterior del laberinto.</translation>
    </message>
    <message numerus="yes">
        <source>At %n place(s), the picture was unclear.</source>
        <translation>
            <numerusform>La imagen no estaba clara en %n lugar.</numerusform>
            <numerusform>La imagen no estaba clara en %n lugares.</numerusform>
        </translation>
    </message>
    <message>
        <source>the picture seems to hold more than one maze</source>
        <translation>la imagen parece contener más de un laberinto</translation>
    </message>
    <message>
        <source>choose one with --crop, as in --crop %1,%2,%3,%4</source>
        <translation>elige uno con --crop, como en --crop %1,%2,%3,%4</translation>
    </message>
    <message>
        <source>Colour that lies over the maze was read as floor.</source>
        <translation>El color que hay sobre el laberinto se leyó como suelo.</translation>
    </message>
    <message>
        <source>drawn mark</source>
        <translation>la marca dibujada</translation>
    </message>
    <message>
        <source>green mark</source>
        <translation>la marca verde</translation>
    </message>
    <message>
        <source>red mark</source>
        <translation>la marca roja</translation>
    </message>
    <message>
        <source>coloured mark</source>
        <translation>la marca de color</translation>
    </message>
    <message>
        <source>the maze in the picture has fewer pixels than %1×%2 cells</source>
        <translation>el laberinto de la imagen tiene menos píxeles que sus %1×%2 casillas</translation>
    </message>
    <message>
        <source>the picture holds no maze: it is all one shade</source>
        <translation>la imagen no contiene ningún laberinto: es toda del mismo tono</translation>
    </message>
    <message>
        <source>a line of a program must be text in quotes</source>
        <translation>una línea de un programa debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>movimiento %1</translation>
    </message>
    <message>
        <source>expected north, east, south or west, not %1</source>
        <translation>se esperaba north, east, south o west, no %1</translation>
    </message>
    <message>
        <source>the place (%1, %2) lies outside the world</source>
        <translation>el lugar (%1, %2) está fuera del mundo</translation>
    </message>
    <message>
        <source>The world has code, which was left out and not run. It may add walls or things.</source>
        <translation>El mundo tiene código, que se omitió y no se ejecutó. Puede que añada muros u objetos.</translation>
    </message>
    <message>
        <source>Its ground, its obstacles, and what is to be built or put down were left out.</source>
        <translation>Se omitieron su terreno, sus obstáculos y lo que hay que construir o dejar.</translation>
    </message>
    <message>
        <source>Its objects were read as gems.</source>
        <translation>Sus objetos se leyeron como gemas.</translation>
    </message>
    <message>
        <source>Of several starts or goals, one was taken.</source>
        <translation>Había varios inicios o metas, y se tomó uno.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Each pile of beepers was read as one gem.</source>
        <translation>Cada montón de zumbadores se leyó como una gema.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n wall(s) that only one of two neighbouring cells lists.</source>
        <translation>
            <numerusform>Se conservó %n muro que solo indica una de dos casillas vecinas.</numerusform>
            <numerusform>Se conservaron %n muros que solo indica una de dos casillas vecinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>the file has more lines than a maze within the limit of %1×%1 cells</source>
        <translation>el archivo tiene más líneas que un laberinto dentro del límite de %1×%1 casillas</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) of text around the maze.</source>
        <translation>
            <numerusform>Se omitió %n línea de texto alrededor del laberinto.</numerusform>
            <numerusform>Se omitieron %n líneas de texto alrededor del laberinto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as a map of mms, in which any character on an edge is a wall.</source>
        <translation>Se leyó como un mapa de mms, en el que cualquier carácter en un borde es un muro.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n unknown wall(s) as open.</source>
        <translation>
            <numerusform>Se leyó %n muro desconocido como abierto.</numerusform>
            <numerusform>Se leyeron %n muros desconocidos como abiertos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the top border is narrower than the rows below it; is a corner post missing?</source>
        <translation>el borde superior es más estrecho que las filas de debajo; ¿falta un poste en una esquina?</translation>
    </message>
    <message>
        <source>these cells have no whole top border above them</source>
        <translation>estas casillas no tienen encima un borde superior completo</translation>
    </message>
    <message>
        <source>no whole row of posts follows these cells; is the drawing cut short?</source>
        <translation>tras estas casillas no hay una fila completa de postes; ¿está cortado el dibujo?</translation>
    </message>
    <message>
        <source>expected a row of cells; does a second maze begin here?</source>
        <translation>se esperaba una fila de casillas; ¿empieza aquí un segundo laberinto?</translation>
    </message>
    <message>
        <source>expected a row of posts as wide as the first, with %1 every %2 columns</source>
        <translation>se esperaba una fila de postes tan ancha como la primera, con %1 cada %2 columnas</translation>
    </message>
    <message>
        <source>%1 does not belong at this place in a line drawing</source>
        <translation>%1 no puede ir en este lugar de un dibujo de líneas</translation>
    </message>
    <message>
        <source>the row is wider than the top border; is a corner post missing?</source>
        <translation>la fila es más ancha que el borde superior; ¿falta un poste en una esquina?</translation>
    </message>
    <message>
        <source>Ignored what stands inside the cells: %1</source>
        <translation>Se ignoró lo que hay dentro de las casillas: %1</translation>
    </message>
    <message>
        <source>--crop reaches outside the table of %1×%2 cells</source>
        <translation>--crop se sale de la tabla de %1×%2 casillas</translation>
    </message>
    <message>
        <source>Read as wall: %1.</source>
        <translation>Se leyó como muro: %1.</translation>
    </message>
    <message>
        <source>Read as floor: %1.</source>
        <translation>Se leyó como suelo: %1.</translation>
    </message>
    <message>
        <source>none of the wall characters %1 is in the maze</source>
        <translation>ninguno de los caracteres de muro %1 está en el laberinto</translation>
    </message>
    <message>
        <source>say what is wall with --wall, as in --wall %1</source>
        <translation>indica qué es muro con --wall, como en --wall %1</translation>
    </message>
    <message>
        <source>it is not clear what %1 stands for</source>
        <translation>no está claro qué significa %1</translation>
    </message>
    <message>
        <source>line %1, cell %2: %3</source>
        <translation>línea %1, casilla %2: %3</translation>
    </message>
    <message>
        <source>either %1 or %2 could be the wall</source>
        <translation>el muro podría ser %1 o %2</translation>
    </message>
    <message>
        <source>Read * as a gem and % as a breakable wall. If they are plain walls, say so with --wall.</source>
        <translation>Se leyó * como gema y % como muro rompible. Si son muros normales, indícalo con --wall.</translation>
    </message>
    <message>
        <source>Read as a Pac-Man layout, with its one dot as the goal.</source>
        <translation>Se leyó como un tablero de Pac-Man, con su único punto como meta.</translation>
    </message>
    <message>
        <source>Read as a Pac-Man layout, with its dots as gems.</source>
        <translation>Se leyó como un tablero de Pac-Man, con sus puntos como gemas.</translation>
    </message>
    <message>
        <source>a cell of this row is empty</source>
        <translation>una casilla de esta fila está vacía</translation>
    </message>
    <message>
        <source>the row has %1 cells, but line %2 has %3</source>
        <translation>la fila tiene %1 casillas, pero la línea %2 tiene %3</translation>
    </message>
    <message>
        <source>Read the spaces between the cells as separators.</source>
        <translation>Los espacios entre las casillas se leyeron como separadores.</translation>
    </message>
    <message>
        <source>Left out the numbers of the rows or columns.</source>
        <translation>Se omitieron los números de las filas o las columnas.</translation>
    </message>
    <message numerus="yes">
        <source>Read the largest array, on line %1, and left out %n other(s).</source>
        <translation>
            <numerusform>Se leyó la matriz más grande, en la línea %1, y se omitió %n más.</numerusform>
            <numerusform>Se leyó la matriz más grande, en la línea %1, y se omitieron %n más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n blank line(s) inside the maze.</source>
        <translation>
            <numerusform>Se omitió %n línea en blanco dentro del laberinto.</numerusform>
            <numerusform>Se omitieron %n líneas en blanco dentro del laberinto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is longer than all others, so they were padded with floor.</source>
        <translation>La línea %1 es más larga que todas las demás, así que estas se completaron con suelo.</translation>
    </message>
    <message>
        <source>Read the blank line %1 as a row of floor.</source>
        <translation>La línea en blanco %1 se leyó como una fila de suelo.</translation>
    </message>
    <message>
        <source>Read each number as the four walls of a cell.</source>
        <translation>Cada número se leyó como los cuatro muros de una casilla.</translation>
    </message>
    <message>
        <source>the mazes of a book have at most %1 cells together</source>
        <translation>los laberintos de un libro tienen como máximo %1 casillas en total</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>a maze of more than %1 cells has no rating</source>
        <translation>un laberinto de más de %1 casillas no tiene grado de dificultad</translation>
    </message>
    <message>
        <source>the hardest such maze that was found has a rating of %1; make it larger</source>
        <translation>el laberinto más difícil de este tipo que se encontró tiene dificultad %1; hazlo más grande</translation>
    </message>
    <message>
        <source>the easiest such maze that was found has a rating of %1; make it smaller</source>
        <translation>el laberinto más fácil de este tipo que se encontró tiene dificultad %1; hazlo más pequeño</translation>
    </message>
    <message>
        <source>a puzzle has at most %1×%1 rooms</source>
        <translation>un rompecabezas tiene como máximo %1×%1 salas</translation>
    </message>
    <message>
        <source>%1×%2 rooms are too few for a puzzle that is %3</source>
        <translation>%1×%2 salas son muy pocas para un rompecabezas de dificultad %3</translation>
    </message>
    <message>
        <source>one room cannot hold both a start and a goal</source>
        <translation>una sola sala no puede contener un inicio y una meta</translation>
    </message>
    <message>
        <source>a puzzle with items cannot aim for a rating</source>
        <translation>un rompecabezas con objetos no puede buscar un grado de dificultad</translation>
    </message>
    <message>
        <source>%1 needs squares, and this maze has %2</source>
        <translation>%1 necesita cuadrados, y este laberinto tiene %2</translation>
    </message>
    <message>
        <source>the algorithm %1 goes row by row, so it</source>
        <translation>el algoritmo %1 va fila por fila, así que</translation>
    </message>
    <message>
        <source>the block style</source>
        <translation>el estilo de bloques</translation>
    </message>
    <message>
        <source>a crossing</source>
        <translation>un cruce</translation>
    </message>
    <message>
        <source>a puzzle with one-ways, ice or crates</source>
        <translation>un rompecabezas con flechas, hielo o cajas</translation>
    </message>
    <message numerus="yes">
        <source>%n ring(s)</source>
        <translation>
            <numerusform>%n anillo</numerusform>
            <numerusform>%n anillos</numerusform>
        </translation>
    </message>
    <message>
        <source>the outline leaves fewer than two rooms; make the maze larger, or use a picture that is dark on light</source>
        <translation>la silueta deja menos de dos salas; haz el laberinto más grande, o usa una imagen oscura sobre fondo claro</translation>
    </message>
    <message>
        <source>there are not %1 different mazes of this size</source>
        <translation>no hay %1 laberintos distintos de este tamaño</translation>
    </message>
    <message>
        <source>contest</source>
        <translation>concurso</translation>
    </message>
    <message>
        <source>Seed %1 (%2, %3)</source>
        <translation>Semilla %1 (%2, %3)</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) of this size would pass the limit of %1 MiB for one file</source>
        <translation>
            <numerusform>%n laberinto de este tamaño superaría el límite de %1 MiB por archivo</numerusform>
            <numerusform>%n laberintos de este tamaño superarían el límite de %1 MiB por archivo</numerusform>
        </translation>
    </message>
    <message>
        <source>circle</source>
        <translation>círculo</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>car</source>
        <translation>automóvil</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>castillo</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaurio</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>silueta</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>up and right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>down and right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>down and left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>up and left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>outwards</source>
        <translation>hacia fuera</translation>
    </message>
    <message>
        <source>outwards and right</source>
        <translation>hacia fuera a la derecha</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>en sentido horario</translation>
    </message>
    <message>
        <source>inwards</source>
        <translation>hacia dentro</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>en sentido antihorario</translation>
    </message>
    <message>
        <source>a maze of %1×%2 cells is empty</source>
        <translation>un laberinto de %1×%2 casillas está vacío</translation>
    </message>
    <message>
        <source>a maze of %1×%2 cells is past the limit of %3×%3</source>
        <translation>un laberinto de %1×%2 casillas supera el límite de %3×%3</translation>
    </message>
    <message>
        <source>a circle has from 2 to %1 rings, not %2</source>
        <translation>un círculo tiene de 2 a %1 anillos, no %2</translation>
    </message>
    <message>
        <source>a maze of %1 has at most %2×%2 cells</source>
        <translation>un laberinto de %1 tiene como máximo %2×%2 casillas</translation>
    </message>
    <message>
        <source>a maze of triangles must be at least two cells wide, or its rows would not join</source>
        <translation>un laberinto de triángulos debe tener al menos dos casillas de ancho, o sus filas no se unirían</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>cuadrados</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexágonos</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>triángulos</translation>
    </message>
    <message>
        <source>rings</source>
        <translation>anillos</translation>
    </message>
    <message>
        <source>command, control or condition</source>
        <translation>comando, control o condición</translation>
    </message>
    <message>
        <source>a number was divided by zero</source>
        <translation>se dividió un número entre cero</translation>
    </message>
    <message>
        <source>a number went beyond ±%1</source>
        <translation>un número pasó de ±%1</translation>
    </message>
    <message>
        <source>remainder by</source>
        <translation>resto entre</translation>
    </message>
    <message>
        <source>not</source>
        <translation>no</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>%1 compares two numbers; join two conditions with &apos;and&apos;</source>
        <translation>%1 compara dos números; para unir dos condiciones, usa &apos;and&apos;</translation>
    </message>
    <message>
        <source>expected a whole number up to %1, not %2</source>
        <translation>se esperaba un número entero hasta %1, no %2</translation>
    </message>
    <message>
        <source>expected a condition such as &apos;pathAhead&apos;, not %1</source>
        <translation>se esperaba una condición como &apos;pathAhead&apos;, no %1</translation>
    </message>
    <message>
        <source>expected a number, not %1</source>
        <translation>se esperaba un número, no %1</translation>
    </message>
    <message>
        <source>expected a number, but %1 is a condition</source>
        <translation>se esperaba un número, pero %1 es una condición</translation>
    </message>
    <message>
        <source>write &apos;==&apos; to compare two numbers</source>
        <translation>escribe &apos;==&apos; para comparar dos números</translation>
    </message>
    <message>
        <source>%1 is a number; compare it with another, as in &apos;steps &gt; 0&apos;</source>
        <translation>%1 es un número; compáralo con otro, como en &apos;pasos &gt; 0&apos;</translation>
    </message>
    <message>
        <source>unknown condition %1; did you mean %2?</source>
        <translation>no se reconoce %1 como condición; ¿quisiste decir %2?</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>condición</translation>
    </message>
    <message>
        <source>%1; a number must be compared, as in &apos;steps &gt; 0&apos;</source>
        <translation>%1; un número hay que compararlo, como en &apos;pasos &gt; 0&apos;</translation>
    </message>
    <message>
        <source>the statement has more operators than the limit of %1</source>
        <translation>la instrucción supera el límite de %1 operadores</translation>
    </message>
    <message>
        <source>expected &apos;)&apos;, not %1</source>
        <translation>se esperaba &apos;)&apos;, no %1</translation>
    </message>
    <message>
        <source>this level does not allow &apos;%1&apos;; it allows %2</source>
        <translation>este nivel no permite &apos;%1&apos;; permite %2</translation>
    </message>
    <message>
        <source>this level does not allow &apos;repeat&apos;, which %1 is short for</source>
        <translation>este nivel no permite &apos;repeat&apos;, y %1 es su forma corta</translation>
    </message>
    <message>
        <source>%1; this level does not allow &apos;variables&apos;</source>
        <translation>%1; este nivel no permite &apos;variables&apos;</translation>
    </message>
    <message>
        <source>this level does not allow &apos;logic&apos;, so a condition can have no &apos;and&apos;, &apos;or&apos; or brackets</source>
        <translation>este nivel no permite &apos;logic&apos;, así que una condición no puede llevar &apos;and&apos;, &apos;or&apos; ni paréntesis</translation>
    </message>
    <message>
        <source>this level does not allow &apos;%1&apos;</source>
        <translation>este nivel no permite &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the program has more variables than the limit of %1</source>
        <translation>el programa supera el límite de %1 variables</translation>
    </message>
    <message>
        <source>%1 is the name of a &apos;def&apos;, so no variable can have it</source>
        <translation>%1 es el nombre de un &apos;def&apos;, así que ninguna variable puede llamarse así</translation>
    </message>
    <message>
        <source>two parameters have the name %1</source>
        <translation>dos parámetros tienen el nombre %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n number(s) in brackets, not %2; write it like %3</source>
        <translation>
            <numerusform>%1 lleva %n número entre paréntesis, no %2; escríbelo así: %3</numerusform>
            <numerusform>%1 lleva %n números entre paréntesis, no %2; escríbelo así: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>a &apos;def&apos; of the same name hides the condition %1</source>
        <translation>un &apos;def&apos; con el mismo nombre oculta la condición %1</translation>
    </message>
    <message>
        <source>the program never sets %1</source>
        <translation>el programa nunca da un valor a %1</translation>
    </message>
    <message>
        <source>%1; did you mean %2?</source>
        <translation>%1; ¿quisiste decir %2?</translation>
    </message>
    <message>
        <source>the program is longer than the limit of %1 statements</source>
        <translation>el programa supera el límite de %1 instrucciones</translation>
    </message>
    <message>
        <source>blocks nest deeper than the limit of %1</source>
        <translation>los bloques superan el límite de %1 unos dentro de otros</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, not %2</source>
        <translation>se esperaba un número entero de 1 a %1, no %2</translation>
    </message>
    <message>
        <source>&apos;else&apos; must follow the &apos;}&apos; of an &apos;if&apos;</source>
        <translation>&apos;else&apos; debe ir después de la &apos;}&apos; de un &apos;if&apos;</translation>
    </message>
    <message>
        <source>this &apos;}&apos; closes no block</source>
        <translation>esta &apos;}&apos; no cierra ningún bloque</translation>
    </message>
    <message>
        <source>a &apos;def&apos; cannot stand inside another block</source>
        <translation>un &apos;def&apos; no puede ir dentro de otro bloque</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 se define dos veces</translation>
    </message>
    <message>
        <source>this block is never closed; a &apos;}&apos; is missing</source>
        <translation>este bloque nunca se cierra; falta una &apos;}&apos;</translation>
    </message>
    <message>
        <source>%1 is a condition; it belongs after &apos;if&apos; or &apos;while&apos;</source>
        <translation>%1 es una condición; va después de &apos;if&apos; o de &apos;while&apos;</translation>
    </message>
    <message>
        <source>a command takes nothing in brackets; to repeat it, write &apos;%1 3&apos;</source>
        <translation>un comando no lleva nada entre paréntesis; para repetirlo, escribe &apos;%1 3&apos;</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>a name or comment is longer than the limit of %1 characters</source>
        <translation>un nombre o un comentario supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>write &apos;not&apos; in place of &apos;!&apos;</source>
        <translation>escribe &apos;not&apos; en lugar de &apos;!&apos;</translation>
    </message>
    <message>
        <source>write &apos;and&apos; in place of &apos;&amp;&apos;</source>
        <translation>escribe &apos;and&apos; en lugar de &apos;&amp;&apos;</translation>
    </message>
    <message>
        <source>write &apos;or&apos; in place of &apos;|&apos;</source>
        <translation>escribe &apos;or&apos; en lugar de &apos;|&apos;</translation>
    </message>
    <message>
        <source>unexpected character %1</source>
        <translation>carácter inesperado %1</translation>
    </message>
    <message>
        <source>the end of the line</source>
        <translation>el final de la línea</translation>
    </message>
    <message>
        <source>This macro calls another, and the level does not allow &apos;def&apos;.</source>
        <translation>Esta macro llama a otra, y el nivel no permite &apos;def&apos;.</translation>
    </message>
    <message>
        <source>This macro takes numbers in brackets, and the level does not allow &apos;def&apos;.</source>
        <translation>Esta macro lleva números entre paréntesis, y el nivel no permite &apos;def&apos;.</translation>
    </message>
    <message>
        <source>The name %1 is already part of the language.</source>
        <translation>El nombre %1 ya forma parte del lenguaje.</translation>
    </message>
    <message>
        <source>expected a command, not %1</source>
        <translation>se esperaba un comando, no %1</translation>
    </message>
    <message>
        <source>the name %1 is already part of the language</source>
        <translation>el nombre %1 ya forma parte del lenguaje</translation>
    </message>
    <message>
        <source>expected a new line or &apos;;&apos; before %1</source>
        <translation>se esperaba una línea nueva o &apos;;&apos; antes de %1</translation>
    </message>
    <message>
        <source>expected &apos;=&apos; after %1, as in &apos;steps = steps + 1&apos;, not %2</source>
        <translation>se esperaba &apos;=&apos; después de %1, como en &apos;pasos = pasos + 1&apos;, no %2</translation>
    </message>
    <message>
        <source>expected a name after &apos;def&apos;, not %1</source>
        <translation>se esperaba un nombre después de &apos;def&apos;, no %1</translation>
    </message>
    <message>
        <source>a parameter must be a name, not %1</source>
        <translation>un parámetro debe ser un nombre, no %1</translation>
    </message>
    <message>
        <source>expected &apos;{&apos; after %1, not %2</source>
        <translation>se esperaba &apos;{&apos; después de %1, no %2</translation>
    </message>
    <message>
        <source>this is %1, and a program must be plain text</source>
        <translation>esto es %1, y un programa debe ser texto sin formato</translation>
    </message>
    <message>
        <source>Python allows no more than %1 loops, or %2 blocks, inside one another</source>
        <translation>Python no permite más de %1 bucles, o %2 bloques, unos dentro de otros</translation>
    </message>
    <message>
        <source>A name must be one word that begins with a letter, such as &apos;turnAround&apos;.</source>
        <translation>Un nombre debe ser una sola palabra que empiece con una letra, como &apos;darVuelta&apos;.</translation>
    </message>
    <message>
        <source>The program already has something called %1.</source>
        <translation>El programa ya tiene algo que se llama %1.</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>el nivel</translation>
    </message>
    <message>
        <source>%1 has no start</source>
        <translation>%1 no tiene inicio</translation>
    </message>
    <message>
        <source>%1 has neither a goal nor a gem</source>
        <translation>%1 no tiene meta ni gemas</translation>
    </message>
    <message>
        <source>%1 does not have %2 exactly twice</source>
        <translation>%1 no tiene el %2 exactamente dos veces</translation>
    </message>
    <message>
        <source>cannot be played: %1</source>
        <translation>no se puede jugar: %1</translation>
    </message>
    <message>
        <source>a pack holds at most %1 levels</source>
        <translation>un paquete contiene como máximo %1 niveles</translation>
    </message>
    <message>
        <source>the %1 at %2 turned to %3</source>
        <translation>la casilla %2 pasó de %1 a %3</translation>
    </message>
    <message>
        <source>hit the cell at %1</source>
        <translation>dio en la casilla %1</translation>
    </message>
    <message>
        <source>broke the wall at %1</source>
        <translation>rompió el muro de %1</translation>
    </message>
    <message>
        <source>pushed the crate into the pit at %1</source>
        <translation>empujó la caja al hoyo de %1</translation>
    </message>
    <message>
        <source>pushed the crate onto the plate at %1</source>
        <translation>empujó la caja a la placa de %1</translation>
    </message>
    <message>
        <source>pushed the crate to %1</source>
        <translation>empujó la caja a %1</translation>
    </message>
    <message>
        <source>%1, and the gates opened</source>
        <translation>%1, y las rejas se abrieron</translation>
    </message>
    <message>
        <source>%1, and the gates closed</source>
        <translation>%1, y las rejas se cerraron</translation>
    </message>
    <message>
        <source>won at %1</source>
        <translation>ganó en %1</translation>
    </message>
    <message>
        <source>fell into the pit at %1</source>
        <translation>cayó en el hoyo de %1</translation>
    </message>
    <message>
        <source>took the %1 at %2</source>
        <translation>recogió la %1 de %2</translation>
    </message>
    <message>
        <source>reached the checkpoint at %1</source>
        <translation>llegó al punto de control de %1</translation>
    </message>
    <message>
        <source>went through the portal at %1 to %2</source>
        <translation>pasó por el portal de %1 hasta %2</translation>
    </message>
    <message>
        <source>pulled the lever at %1, and the barriers flipped</source>
        <translation>movió la palanca de %1, y las barreras cambiaron</translation>
    </message>
    <message>
        <source>slid to %1</source>
        <translation>se deslizó hasta %1</translation>
    </message>
    <message>
        <source>now at %1</source>
        <translation>ahora en %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>mirando %1</translation>
    </message>
    <message>
        <source>bumped, facing %1</source>
        <translation>chocó, mirando %1</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>no shots left</source>
        <translation>no quedan disparos</translation>
    </message>
    <message>
        <source>%1 has a mark</source>
        <translation>%1 tiene una marca</translation>
    </message>
    <message>
        <source>%1 has no mark</source>
        <translation>%1 no tiene marca</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escríbelo</translation>
    </message>
    <message>
        <source>Watch it</source>
        <translation>Míralo</translation>
    </message>
    <message>
        <source>Finish it</source>
        <translation>Termínalo</translation>
    </message>
    <message>
        <source>Fix the bug</source>
        <translation>Corrige el error</translation>
    </message>
    <message>
        <source>Make it shorter</source>
        <translation>Hazlo más corto</translation>
    </message>
    <message>
        <source>Guess where it stops</source>
        <translation>Adivina dónde se detiene</translation>
    </message>
    <message>
        <source>The bot cannot push this crate, because something is behind it.</source>
        <translation>El robot no puede empujar esta caja, porque hay algo detrás.</translation>
    </message>
    <message>
        <source>This gate stays shut until every plate has a crate.</source>
        <translation>Esta reja sigue cerrada hasta que haya una caja en cada placa.</translation>
    </message>
    <message>
        <source>The bot has no key for this door.</source>
        <translation>El robot no tiene la llave de esta puerta.</translation>
    </message>
    <message>
        <source>The bot cannot go against an arrow.</source>
        <translation>El robot no puede ir en contra de una flecha.</translation>
    </message>
    <message>
        <source>The bot cannot land on the other side of this pit.</source>
        <translation>El robot no puede aterrizar al otro lado de este hoyo.</translation>
    </message>
    <message>
        <source>The bot cannot jump here, because there is no pit in front of it.</source>
        <translation>El robot no puede saltar aquí, porque no tiene ningún hoyo delante.</translation>
    </message>
    <message>
        <source>The bot could not go this way.</source>
        <translation>El robot no pudo ir por aquí.</translation>
    </message>
    <message>
        <source>The bot is stuck here, and has no shots left.</source>
        <translation>El robot está atascado aquí, y no le quedan disparos.</translation>
    </message>
    <message>
        <source>The bot is stuck against this %1.</source>
        <translation>El robot está atascado contra este obstáculo: %1.</translation>
    </message>
    <message>
        <source>%1 is called again and again, and never finishes.</source>
        <translation>Se llama a %1 una y otra vez, y nunca termina.</translation>
    </message>
    <message>
        <source>The bot keeps going round the same way, and never wins.</source>
        <translation>El robot da vueltas siempre por el mismo camino, y nunca gana.</translation>
    </message>
    <message>
        <source>The bot stands still, because this loop has no command in it.</source>
        <translation>El robot se queda quieto, porque este bucle no tiene ningún comando dentro.</translation>
    </message>
    <message>
        <source>The bot stands still. On this square, the loop gets to none of its commands.</source>
        <translation>El robot se queda quieto. En esta casilla, el bucle no llega a ninguno de sus comandos.</translation>
    </message>
    <message>
        <source>The bot keeps turning on the spot.</source>
        <translation>El robot no deja de girar en el mismo lugar.</translation>
    </message>
    <message>
        <source>The bot does this again and again, and never moves.</source>
        <translation>El robot hace esto una y otra vez, y nunca se mueve.</translation>
    </message>
    <message>
        <source>The program ended before it told the bot to do anything.</source>
        <translation>El programa terminó sin decirle al robot que hiciera nada.</translation>
    </message>
    <message>
        <source>%1 is only used inside itself. To start it, it must also stand below its own block.</source>
        <translation>%1 solo se usa dentro de sí mismo. Para que empiece, también tiene que estar debajo de su propio bloque.</translation>
    </message>
    <message>
        <source>Nothing tells the bot to do %1. Add it to the program, outside this block.</source>
        <translation>Nada le dice al robot que haga %1. Añádelo al programa, fuera de este bloque.</translation>
    </message>
    <message numerus="yes">
        <source>The star counts only when the bot has every gem. It missed %n gem(s).</source>
        <translation>
            <numerusform>La estrella solo cuenta cuando el robot tiene todas las gemas. Le faltó %n gema.</numerusform>
            <numerusform>La estrella solo cuenta cuando el robot tiene todas las gemas. Le faltaron %n gemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot bumped into this %1.</source>
        <translation>El robot chocó con este obstáculo: %1.</translation>
    </message>
    <message>
        <source>The bot had no shots left here.</source>
        <translation>Al robot no le quedaban disparos aquí.</translation>
    </message>
    <message numerus="yes">
        <source>The bot ran out of commands here, with %n gem(s) still to collect.</source>
        <translation>
            <numerusform>Al robot se le acabaron los comandos aquí, con %n gema aún por recoger.</numerusform>
            <numerusform>Al robot se le acabaron los comandos aquí, con %n gemas aún por recoger.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot ran out of commands here, before it got to the star.</source>
        <translation>Al robot se le acabaron los comandos aquí, antes de llegar a la estrella.</translation>
    </message>
    <message>
        <source>The bot fell into this pit.</source>
        <translation>El robot cayó en este hoyo.</translation>
    </message>
    <message>
        <source>The bot cannot divide by zero.</source>
        <translation>El robot no puede dividir entre cero.</translation>
    </message>
    <message>
        <source>This number has grown too big for the bot.</source>
        <translation>Este número se hizo demasiado grande para el robot.</translation>
    </message>
    <message>
        <source>The bot stopped here, and not on your square. Click Step to see why, one line at a time.</source>
        <translation>El robot se detuvo aquí, y no en tu casilla. Haz clic en Paso para ver por qué, línea por línea.</translation>
    </message>
    <message>
        <source>This draft cannot be played: %1.</source>
        <translation>Este borrador no se puede jugar: %1.</translation>
    </message>
    <message>
        <source>The level is won. Undo or restart to play on.</source>
        <translation>El nivel ya está ganado. Deshaz o reinicia para seguir jugando.</translation>
    </message>
    <message>
        <source>This program stays as it is. Read it, and click the square where the bot will stop.</source>
        <translation>Este programa se queda como está. Léelo y haz clic en la casilla donde se detendrá el robot.</translation>
    </message>
    <message>
        <source>the queue has no such lines</source>
        <translation>la lista no tiene esas líneas</translation>
    </message>
    <message>
        <source>Play cannot begin on the %1 at %2.</source>
        <translation>No se puede empezar a jugar en la pieza «%1» de la casilla %2.</translation>
    </message>
    <message>
        <source>There is nothing to guess there.</source>
        <translation>Ahí no hay nada que adivinar.</translation>
    </message>
    <message>
        <source>In one answer, what comes after line %1 is outside the block that line %1 is in. You can drag lines there.</source>
        <translation>En una solución, lo que viene después de la línea %1 está fuera del bloque que contiene la línea %1. Puedes arrastrar líneas hasta ahí.</translation>
    </message>
    <message>
        <source>In one answer, line %1 is: %2</source>
        <translation>En una solución, la línea %1 es: %2</translation>
    </message>
    <message>
        <source>One answer ends after line %1.</source>
        <translation>Una solución termina después de la línea %1.</translation>
    </message>
    <message>
        <source>Your program wins. Run it!</source>
        <translation>Tu programa gana. ¡Ejecútalo!</translation>
    </message>
    <message>
        <source>Your program wins, but it has too many blocks. Look for lines that come again and again.</source>
        <translation>Tu programa gana, pero tiene demasiados bloques. Busca líneas que se repitan una y otra vez.</translation>
    </message>
    <message>
        <source>No small change makes this program win. Click Step, and find the first thing that goes wrong.</source>
        <translation>Ningún cambio pequeño hace ganar a este programa. Haz clic en Paso y busca lo primero que sale mal.</translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo %n step(s).</source>
        <translation>
            <numerusform>Desde aquí ya no se puede ganar. Deshaz %n paso.</numerusform>
            <numerusform>Desde aquí ya no se puede ganar. Deshaz %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next: %1. The win is %n command(s) away.</source>
        <translation>
            <numerusform>Lo siguiente: %1. Falta %n comando para ganar.</numerusform>
            <numerusform>Lo siguiente: %1. Faltan %n comandos para ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way to win was found in time.</source>
        <translation>No se encontró a tiempo una forma de ganar.</translation>
    </message>
    <message numerus="yes">
        <source>No run from here wins. Undo at least %n step(s).</source>
        <translation>
            <numerusform>Desde aquí ya no se puede ganar. Deshaz al menos %n paso.</numerusform>
            <numerusform>Desde aquí ya no se puede ganar. Deshaz al menos %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No single run wins this level.</source>
        <translation>Este nivel no se puede ganar en una sola ejecución.</translation>
    </message>
    <message>
        <source>The bot cannot win from where your list ends. Delete some of its lines.</source>
        <translation>El robot no puede ganar desde donde termina tu lista. Borra algunas de sus líneas.</translation>
    </message>
    <message>
        <source>an external bot</source>
        <translation>un robot externo</translation>
    </message>
    <message>
        <source>that cell is outside the maze</source>
        <translation>esa casilla está fuera del laberinto</translation>
    </message>
    <message>
        <source>what follows %1 is not what that request takes</source>
        <translation>lo que sigue a %1 no es lo que acepta esa petición</translation>
    </message>
    <message>
        <source>there is no such request; is %1 meant?</source>
        <translation>esa petición no existe; ¿debería ser %1?</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; on line %2</source>
        <translation>bloque &apos;%1&apos; de la línea %2</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>todo el %1</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>las líneas %1 a %2</translation>
    </message>
    <message>
        <source>at the very top</source>
        <translation>al principio de todo</translation>
    </message>
    <message>
        <source>inside %1, at its top</source>
        <translation>dentro del %1, al principio</translation>
    </message>
    <message>
        <source>just below the end of %1</source>
        <translation>justo debajo del final del %1</translation>
    </message>
    <message>
        <source>after line %1</source>
        <translation>después de la línea %1</translation>
    </message>
    <message>
        <source>Look at line %1.</source>
        <translation>Mira la línea %1.</translation>
    </message>
    <message>
        <source>Something is missing at the very top.</source>
        <translation>Falta algo al principio de todo.</translation>
    </message>
    <message>
        <source>Something is missing after line %1.</source>
        <translation>Falta algo después de la línea %1.</translation>
    </message>
    <message>
        <source>Add %1 %2.</source>
        <translation>Añade %1 %2.</translation>
    </message>
    <message>
        <source>Add an &apos;else&apos; after line %1, and put %2 in it.</source>
        <translation>Añade un &apos;else&apos; después de la línea %1, y pon %2 dentro.</translation>
    </message>
    <message>
        <source>Delete %1.</source>
        <translation>Borra %1.</translation>
    </message>
    <message>
        <source>Delete line %1, but keep the lines inside it.</source>
        <translation>Borra la línea %1, pero conserva las líneas que tiene dentro.</translation>
    </message>
    <message>
        <source>Change line %1 to %2.</source>
        <translation>Cambia la línea %1 por %2.</translation>
    </message>
    <message>
        <source>Move %1. It belongs %2.</source>
        <translation>Mueve %1. Su lugar está %2.</translation>
    </message>
    <message>
        <source>Put %1 inside %2.</source>
        <translation>Pon %1 dentro de %2.</translation>
    </message>
    <message>
        <source>go left</source>
        <translation>ir a la izquierda</translation>
    </message>
    <message>
        <source>go up</source>
        <translation>subir</translation>
    </message>
    <message>
        <source>go down</source>
        <translation>bajar</translation>
    </message>
    <message>
        <source>go right</source>
        <translation>ir a la derecha</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>girar a la izquierda</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>avanzar</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>girar a la derecha</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>disparar</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>saltar</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>marcar</translation>
    </message>
    <message>
        <source>unmark</source>
        <translation>desmarcar</translation>
    </message>
    <message>
        <source>can go up</source>
        <translation>puede subir</translation>
    </message>
    <message>
        <source>can go right</source>
        <translation>puede ir a la der.</translation>
    </message>
    <message>
        <source>can go down</source>
        <translation>puede bajar</translation>
    </message>
    <message>
        <source>can go left</source>
        <translation>puede ir a la izq.</translation>
    </message>
    <message>
        <source>path ahead</source>
        <translation>frente libre</translation>
    </message>
    <message>
        <source>path left</source>
        <translation>izquierda libre</translation>
    </message>
    <message>
        <source>path right</source>
        <translation>derecha libre</translation>
    </message>
    <message>
        <source>yellow wall ahead</source>
        <translation>muro amarillo</translation>
    </message>
    <message>
        <source>pit ahead</source>
        <translation>hoyo delante</translation>
    </message>
    <message>
        <source>on a mark</source>
        <translation>en una marca</translation>
    </message>
    <message>
        <source>mark ahead</source>
        <translation>marca delante</translation>
    </message>
    <message>
        <source>mark left</source>
        <translation>marca a la izq.</translation>
    </message>
    <message>
        <source>mark right</source>
        <translation>marca a la der.</translation>
    </message>
    <message>
        <source>at the goal</source>
        <translation>en la meta</translation>
    </message>
    <message>
        <source>%1 with a chalk mark</source>
        <translation>%1 con una marca de tiza</translation>
    </message>
    <message>
        <source>%1, which needs exactly one twin</source>
        <translation>%1, que necesita exactamente una pareja</translation>
    </message>
    <message>
        <source>%1, which leads to %2</source>
        <translation>%1, que lleva a %2</translation>
    </message>
    <message numerus="yes">
        <source>%n one-way cell(s)</source>
        <translation>
            <numerusform>%n flecha</numerusform>
            <numerusform>%n flechas</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot cannot go against the arrow.</source>
        <translation>El robot no puede ir en contra de la flecha.</translation>
    </message>
    <message numerus="yes">
        <source>%n portal(s)</source>
        <translation>
            <numerusform>%n portal</numerusform>
            <numerusform>%n portales</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot comes out at the other portal with this number.</source>
        <translation>El robot sale por el otro portal que tiene este número.</translation>
    </message>
    <message numerus="yes">
        <source>%n crossing(s)</source>
        <translation>
            <numerusform>%n cruce</numerusform>
            <numerusform>%n cruces</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot goes straight over or under it, and cannot stop or turn there.</source>
        <translation>El robot pasa recto por encima o por debajo, y ahí no puede detenerse ni girar.</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message numerus="yes">
        <source>%n floor cell(s)</source>
        <translation>
            <numerusform>%n casilla de suelo</numerusform>
            <numerusform>%n casillas de suelo</numerusform>
        </translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n muro</numerusform>
            <numerusform>%n muros</numerusform>
        </translation>
    </message>
    <message>
        <source>breakable wall</source>
        <translation>muro rompible</translation>
    </message>
    <message numerus="yes">
        <source>%n breakable wall(s)</source>
        <translation>
            <numerusform>%n muro rompible</numerusform>
            <numerusform>%n muros rompibles</numerusform>
        </translation>
    </message>
    <message>
        <source>One shot turns it into floor.</source>
        <translation>Un disparo lo convierte en suelo.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n inicio</numerusform>
            <numerusform>%n inicios</numerusform>
        </translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>punto de control</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n punto de control</numerusform>
            <numerusform>%n puntos de control</numerusform>
        </translation>
    </message>
    <message>
        <source>After a run without a win, the bot comes back here.</source>
        <translation>Tras una ejecución sin victoria, el robot vuelve aquí.</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s)</source>
        <translation>
            <numerusform>%n meta</numerusform>
            <numerusform>%n metas</numerusform>
        </translation>
    </message>
    <message>
        <source>pit</source>
        <translation>hoyo</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n hoyo</numerusform>
            <numerusform>%n hoyos</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot falls in, unless it jumps.</source>
        <translation>El robot se cae dentro, a menos que salte.</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>gema</translation>
    </message>
    <message numerus="yes">
        <source>%n gem(s)</source>
        <translation>
            <numerusform>%n gema</numerusform>
            <numerusform>%n gemas</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot must collect every gem.</source>
        <translation>El robot debe recoger todas las gemas.</translation>
    </message>
    <message>
        <source>red key</source>
        <translation>llave roja</translation>
    </message>
    <message numerus="yes">
        <source>%n red key(s)</source>
        <translation>
            <numerusform>%n llave roja</numerusform>
            <numerusform>%n llaves rojas</numerusform>
        </translation>
    </message>
    <message>
        <source>It opens every door of its colour.</source>
        <translation>Abre todas las puertas de su color.</translation>
    </message>
    <message>
        <source>blue key</source>
        <translation>llave azul</translation>
    </message>
    <message numerus="yes">
        <source>%n blue key(s)</source>
        <translation>
            <numerusform>%n llave azul</numerusform>
            <numerusform>%n llaves azules</numerusform>
        </translation>
    </message>
    <message>
        <source>purple key</source>
        <translation>llave morada</translation>
    </message>
    <message numerus="yes">
        <source>%n purple key(s)</source>
        <translation>
            <numerusform>%n llave morada</numerusform>
            <numerusform>%n llaves moradas</numerusform>
        </translation>
    </message>
    <message>
        <source>red door</source>
        <translation>puerta roja</translation>
    </message>
    <message numerus="yes">
        <source>%n red door(s)</source>
        <translation>
            <numerusform>%n puerta roja</numerusform>
            <numerusform>%n puertas rojas</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall until the bot has its key.</source>
        <translation>Es un muro hasta que el robot tiene su llave.</translation>
    </message>
    <message>
        <source>blue door</source>
        <translation>puerta azul</translation>
    </message>
    <message numerus="yes">
        <source>%n blue door(s)</source>
        <translation>
            <numerusform>%n puerta azul</numerusform>
            <numerusform>%n puertas azules</numerusform>
        </translation>
    </message>
    <message>
        <source>purple door</source>
        <translation>puerta morada</translation>
    </message>
    <message numerus="yes">
        <source>%n purple door(s)</source>
        <translation>
            <numerusform>%n puerta morada</numerusform>
            <numerusform>%n puertas moradas</numerusform>
        </translation>
    </message>
    <message>
        <source>one-way up</source>
        <translation>flecha hacia arriba</translation>
    </message>
    <message>
        <source>one-way right</source>
        <translation>flecha a la derecha</translation>
    </message>
    <message>
        <source>one-way down</source>
        <translation>flecha hacia abajo</translation>
    </message>
    <message>
        <source>one-way left</source>
        <translation>flecha a la izquierda</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message numerus="yes">
        <source>%n ice cell(s)</source>
        <translation>
            <numerusform>%n casilla de hielo</numerusform>
            <numerusform>%n casillas de hielo</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot slides on until it leaves the ice or is stopped.</source>
        <translation>El robot se desliza hasta que sale del hielo o algo lo detiene.</translation>
    </message>
    <message>
        <source>portal 1</source>
        <translation>portal 1</translation>
    </message>
    <message>
        <source>portal 2</source>
        <translation>portal 2</translation>
    </message>
    <message>
        <source>portal 3</source>
        <translation>portal 3</translation>
    </message>
    <message>
        <source>portal 4</source>
        <translation>portal 4</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>caja</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s)</source>
        <translation>
            <numerusform>%n caja</numerusform>
            <numerusform>%n cajas</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot pushes it onto floor or a plate. It fills a pit.</source>
        <translation>El robot la empuja al suelo o a una placa. Rellena un hoyo.</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>placa</translation>
    </message>
    <message numerus="yes">
        <source>%n plate(s)</source>
        <translation>
            <numerusform>%n placa</numerusform>
            <numerusform>%n placas</numerusform>
        </translation>
    </message>
    <message>
        <source>A crate on every plate opens the gates.</source>
        <translation>Con una caja en cada placa, se abren las rejas.</translation>
    </message>
    <message>
        <source>crate on a plate</source>
        <translation>caja sobre una placa</translation>
    </message>
    <message numerus="yes">
        <source>%n crate(s) on a plate</source>
        <translation>
            <numerusform>%n caja sobre una placa</numerusform>
            <numerusform>%n cajas sobre una placa</numerusform>
        </translation>
    </message>
    <message>
        <source>gate</source>
        <translation>reja</translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s)</source>
        <translation>
            <numerusform>%n reja</numerusform>
            <numerusform>%n rejas</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall unless every plate holds a crate.</source>
        <translation>Es un muro, a menos que haya una caja en cada placa.</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>palanca</translation>
    </message>
    <message numerus="yes">
        <source>%n lever(s)</source>
        <translation>
            <numerusform>%n palanca</numerusform>
            <numerusform>%n palancas</numerusform>
        </translation>
    </message>
    <message>
        <source>Each time the bot enters it, every barrier flips.</source>
        <translation>Cada vez que el robot la pisa, todas las barreras cambian.</translation>
    </message>
    <message>
        <source>raised barrier</source>
        <translation>barrera subida</translation>
    </message>
    <message numerus="yes">
        <source>%n raised barrier(s)</source>
        <translation>
            <numerusform>%n barrera subida</numerusform>
            <numerusform>%n barreras subidas</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a wall until a lever lowers it.</source>
        <translation>Es un muro hasta que una palanca la baja.</translation>
    </message>
    <message>
        <source>lowered barrier</source>
        <translation>barrera bajada</translation>
    </message>
    <message numerus="yes">
        <source>%n lowered barrier(s)</source>
        <translation>
            <numerusform>%n barrera bajada</numerusform>
            <numerusform>%n barreras bajadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot walks over it until a lever raises it.</source>
        <translation>El robot pasa por encima hasta que una palanca la sube.</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>papel</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of paper</source>
        <translation>
            <numerusform>%n casilla de papel</numerusform>
            <numerusform>%n casillas de papel</numerusform>
        </translation>
    </message>
    <message>
        <source>It lies outside the maze&apos;s outline, and is left blank in pictures.</source>
        <translation>Está fuera de la silueta del laberinto, y queda en blanco en las imágenes.</translation>
    </message>
    <message>
        <source>bridge from left to right</source>
        <translation>puente de izquierda a derecha</translation>
    </message>
    <message>
        <source>bridge from top to bottom</source>
        <translation>puente de arriba abajo</translation>
    </message>
    <message>
        <source>open gate</source>
        <translation>reja abierta</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>flecha</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>portal</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>barrera</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>bumped at %1</source>
        <translation>chocó en %1</translation>
    </message>
    <message>
        <source>the program never ends</source>
        <translation>el programa nunca termina</translation>
    </message>
    <message>
        <source>the program has an error</source>
        <translation>el programa tiene un error</translation>
    </message>
    <message>
        <source>the program gives no command</source>
        <translation>el programa no da ningún comando</translation>
    </message>
    <message>
        <source>came to the goal without every gem</source>
        <translation>llegó a la meta sin todas las gemas</translation>
    </message>
    <message>
        <source>had no shots left at %1</source>
        <translation>se quedó sin disparos en %1</translation>
    </message>
    <message>
        <source>stopped at %1 without winning</source>
        <translation>se detuvo en %1 sin ganar</translation>
    </message>
    <message>
        <source>guessed %1</source>
        <translation>respondió %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clicked route(s)</source>
        <translation>
            <numerusform>%n camino automático</numerusform>
            <numerusform>%n caminos automáticos</numerusform>
        </translation>
    </message>
    <message>
        <source>saw an answer</source>
        <translation>vio una solución</translation>
    </message>
    <message>
        <source>%1 and %2 hold different programs</source>
        <translation>%1 y %2 contienen programas distintos</translation>
    </message>
    <message>
        <source>%1 is %2, and a program must be plain text</source>
        <translation>%1 es %2, y un programa debe ser texto sin formato</translation>
    </message>
    <message>
        <source>there is no %1.bot; is %2 meant?</source>
        <translation>no existe %1.bot; ¿debería ser %2?</translation>
    </message>
    <message>
        <source>there is no %1.bot; %2 is a zip file, so unpack it and mark again</source>
        <translation>no existe %1.bot; %2 es un archivo zip, así que descomprímelo y vuelve a calificar</translation>
    </message>
    <message>
        <source>there is no %1.bot</source>
        <translation>no existe %1.bot</translation>
    </message>
    <message>
        <source>%1 is no level&apos;s program, and was passed over</source>
        <translation>%1 no es el programa de ningún nivel, y se omitió</translation>
    </message>
    <message>
        <source>two levels are named %1, so their programs cannot be told apart</source>
        <translation>dos niveles se llaman %1, así que sus programas no se pueden distinguir</translation>
    </message>
    <message>
        <source>par is not proved: %1 is the best known</source>
        <translation>el par no está demostrado: %1 es lo mejor que se conoce</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder</source>
        <translation>%1 no es un archivo ni una carpeta</translation>
    </message>
    <message>
        <source>the folder %1 cannot be read: %2</source>
        <translation>no se puede leer la carpeta %1: %2</translation>
    </message>
    <message>
        <source>%1: this is neither a folder nor a student&apos;s .mwwork file</source>
        <translation>%1: esto no es una carpeta ni el archivo .mwwork de un estudiante</translation>
    </message>
    <message>
        <source>%1: there is no such folder or file</source>
        <translation>%1: no existe esa carpeta o archivo</translation>
    </message>
    <message>
        <source>%1 handed in more than one file, and the best work in them counts</source>
        <translation>%1 entregó más de un archivo, y cuenta el mejor trabajo que hay en ellos</translation>
    </message>
    <message>
        <source>%1 is in no student&apos;s folder, and was passed over</source>
        <translation>%1 no está en la carpeta de ningún estudiante, y se omitió</translation>
    </message>
    <message>
        <source>%1 was read as a folder of students</source>
        <translation>%1 se leyó como una carpeta de estudiantes</translation>
    </message>
    <message>
        <source>%1 was marked as one student. If it holds a folder for each of several, mark it by itself</source>
        <translation>%1 se calificó como un solo estudiante. Si contiene una carpeta para cada uno de varios, califícala por separado</translation>
    </message>
    <message>
        <source>%1 has a name that is not UTF-8, so some of its letters cannot be shown</source>
        <translation>%1 tiene un nombre que no está en UTF-8, así que algunas de sus letras no se pueden mostrar</translation>
    </message>
    <message>
        <source>%1, %2,</source>
        <translation>%1, %2,</translation>
    </message>
    <message>
        <source>%1: it must hold a file or a folder for each student, and holds none</source>
        <translation>%1: debe contener un archivo o una carpeta por estudiante, y no contiene ninguno</translation>
    </message>
    <message numerus="yes">
        <source>over the limit of %n block(s)</source>
        <translation>
            <numerusform>supera el límite de %n bloque</numerusform>
            <numerusform>supera el límite de %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>no guess was right</source>
        <translation>no acertó ninguna vez</translation>
    </message>
    <message>
        <source>there is no program for this level</source>
        <translation>no hay programa para este nivel</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>the student had another version of this level, and earned %n star(s) there</source>
        <translation>
            <numerusform>tenía otra versión de este nivel, y en ella ganó %n estrella</numerusform>
            <numerusform>tenía otra versión de este nivel, y en ella ganó %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n student(s))</source>
        <translation>
            <numerusform>%1 (%n estudiante)</numerusform>
            <numerusform>%1 (%n estudiantes)</numerusform>
        </translation>
    </message>
    <message>
        <source>Some progress in %1</source>
        <translation>Parte del progreso de %1</translation>
    </message>
    <message>
        <source>Some progress in %1 was saved by a newer Mazewright, and is left as it is.</source>
        <translation>Parte del progreso de %1 se guardó con un Mazewright más nuevo, y se deja como está.</translation>
    </message>
    <message>
        <source>Some saved progress could not be read (%1). It is kept as %2.</source>
        <translation>No se pudo leer parte del progreso guardado (%1). Se conserva como %2.</translation>
    </message>
    <message>
        <source>another window is using it</source>
        <translation>otra ventana lo está usando</translation>
    </message>
    <message>
        <source>the disk is full, or the folder is read-only</source>
        <translation>el disco está lleno, o la carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>this is %1, and not the file that Mazewright wrote</source>
        <translation>esto es %1, y no el archivo que escribió Mazewright</translation>
    </message>
    <message>
        <source>it has work on more levels than the limit of %1</source>
        <translation>contiene trabajo de más niveles que el límite de %1</translation>
    </message>
    <message>
        <source>a .%1 file</source>
        <translation>un archivo .%1</translation>
    </message>
    <message>
        <source>the means to open it again (%1)</source>
        <translation>la posibilidad de volver a abrirlo (%1)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>Dibujo PDF</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Mapa de Tiled</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Binario de micromouse</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Mapa de Moving AI</translation>
    </message>
    <message>
        <source>Micromouse table</source>
        <translation>Tabla de micromouse</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>its ending names no format; use one of .%1</source>
        <translation>su extensión no indica ningún formato; usa una de estas: .%1</translation>
    </message>
    <message>
        <source>a compressed file</source>
        <translation>un archivo comprimido</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>una página web</translation>
    </message>
    <message>
        <source>an XML file</source>
        <translation>un archivo XML</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>un archivo binario</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a JSON file</source>
        <translation>un archivo JSON</translation>
    </message>
    <message>
        <source>ordinary text or a program</source>
        <translation>texto normal o un programa</translation>
    </message>
    <message>
        <source>this seems to be %1, and holds no maze that Mazewright can read</source>
        <translation>esto parece ser %1, y no contiene ningún laberinto que Mazewright pueda leer</translation>
    </message>
    <message>
        <source>%1: the folder holds no maze file</source>
        <translation>%1: la carpeta no contiene ningún archivo de laberinto</translation>
    </message>
    <message>
        <source>this is no picture</source>
        <translation>esto no es una imagen</translation>
    </message>
    <message>
        <source>the SVG drawing holds a picture; save it as PNG, and open that</source>
        <translation>el dibujo SVG contiene una imagen; guárdalo como PNG y abre ese archivo</translation>
    </message>
    <message>
        <source>the SVG drawing has groups within each other past the limit of %1</source>
        <translation>el dibujo SVG supera el límite de %1 grupos unos dentro de otros</translation>
    </message>
    <message>
        <source>the SVG drawing has parts that use other parts; save it as PNG, and open that</source>
        <translation>el dibujo SVG tiene partes que usan otras partes; guárdalo como PNG y abre ese archivo</translation>
    </message>
    <message>
        <source>the SVG drawing has more elements than the limit of %1</source>
        <translation>el dibujo SVG supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>this is a %1 picture, which needs Qt&apos;s image format plugins; install qt6-image-formats-plugins, or save it as PNG</source>
        <translation>esto es una imagen %1, que necesita los complementos de formatos de imagen de Qt; instala qt6-image-formats-plugins, o guárdala como PNG</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>la imagen está dañada o incompleta</translation>
    </message>
    <message>
        <source>the picture is %1×%2, past the limit of %3 pixels</source>
        <translation>la imagen es de %1×%2, y supera el límite de %3 píxeles</translation>
    </message>
    <message>
        <source>the SVG drawing cannot be read, or is empty</source>
        <translation>el dibujo SVG no se puede leer, o está vacío</translation>
    </message>
    <message>
        <source>there is no solution to draw: no winning route was found</source>
        <translation>no hay solución que dibujar: no se encontró ningún camino ganador</translation>
    </message>
    <message>
        <source>the picture would pass the limit of %1 pixels</source>
        <translation>la imagen superaría el límite de %1 píxeles</translation>
    </message>
    <message>
        <source>a maze of that size does not fit the paper</source>
        <translation>un laberinto de ese tamaño no cabe en el papel</translation>
    </message>
    <message>
        <source>a layer holds something other than the numbers of tiles</source>
        <translation>una capa contiene algo que no son números de piezas</translation>
    </message>
    <message>
        <source>the Tiled map is %1, and only orthogonal ones can be read</source>
        <translation>el mapa de Tiled es %1, y solo se pueden leer los ortogonales</translation>
    </message>
    <message>
        <source>the Tiled map is infinite; untick Infinite in its properties, and save it again</source>
        <translation>el mapa de Tiled es infinito; desmarca Infinito en sus propiedades y guárdalo de nuevo</translation>
    </message>
    <message>
        <source>the layer %1 does not hold one tile for each cell</source>
        <translation>la capa %1 no contiene una pieza por casilla</translation>
    </message>
    <message>
        <source>the layers of the Tiled map have more cells than the limit of %1</source>
        <translation>las capas del mapa de Tiled superan el límite de %1 casillas</translation>
    </message>
    <message>
        <source>the tile at %1 is none of Mazewright&apos;s</source>
        <translation>la pieza de %1 no es de Mazewright</translation>
    </message>
    <message>
        <source>the property &apos;level&apos;</source>
        <translation>la propiedad &apos;level&apos;</translation>
    </message>
    <message>
        <source>The map holds no rules, so the usual ones apply.</source>
        <translation>El mapa no contiene reglas, así que se aplican las habituales.</translation>
    </message>
    <message>
        <source>the Tiled map holds no maze: all of its tiles are alike</source>
        <translation>el mapa de Tiled no contiene ningún laberinto: todas sus piezas son iguales</translation>
    </message>
    <message>
        <source>Read the layer %1 as the walls.</source>
        <translation>La capa %1 se leyó como los muros.</translation>
    </message>
    <message>
        <source>the Tiled map has no layer of tiles</source>
        <translation>el mapa de Tiled no tiene ninguna capa de piezas</translation>
    </message>
    <message>
        <source>a maze with crossings cannot be cut from one sheet</source>
        <translation>un laberinto con cruces no se puede cortar de una sola lámina</translation>
    </message>
    <message>
        <source>a maze for a cutter has at most %1 cells</source>
        <translation>un laberinto para una cortadora tiene como máximo %1 casillas</translation>
    </message>
    <message>
        <source>the paper must be %1, or from %2 to %3 inches each way, such as 6x9; not %4</source>
        <translation>el papel debe ser %1, o medir de %2 a %3 pulgadas por lado, como 6x9; no %4</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>%1 × %2 inches</source>
        <translation>%1 × %2 pulgadas</translation>
    </message>
    <message>
        <source>On the route, numbers give the order. A burst is a shot, an arc is a jump, and a box is a push.</source>
        <translation>En el camino, los números indican el orden. Un estallido es un disparo, un arco es un salto y un cuadro es un empujón.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>no way through maze %1 was found, so the book cannot have its answer</source>
        <translation>no se encontró ningún camino por el laberinto %1, así que el libro no puede incluir su respuesta</translation>
    </message>
    <message>
        <source>Start at the arrow that points in, or at the dot.
Find your way to the other arrow, or to the star.</source>
        <translation>Empieza en la flecha que apunta hacia dentro, o en el punto.
Encuentra el camino hasta la otra flecha, o hasta la estrella.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Commands: %1.</source>
        <translation>Comandos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s).</source>
        <translation>
            <numerusform>%n disparo.</numerusform>
            <numerusform>%n disparos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n block(s), with: %1.</source>
        <translation>
            <numerusform>Como máximo %n bloque, con: %1.</numerusform>
            <numerusform>Como máximo %n bloques, con: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conditions: %1.</source>
        <translation>Condiciones: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its program has %n line(s), too many to print here.</source>
        <translation>
            <numerusform>Su programa tiene %n línea, y no cabe aquí.</numerusform>
            <numerusform>Su programa tiene %n líneas, y no cabe aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is too long to write here. Draw the bot&apos;s way through the maze.</source>
        <translation>El programa es demasiado largo para escribirlo aquí. Dibuja el camino del robot por el laberinto.</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>No solution within the block limit was found.</source>
        <translation>No se encontró ninguna solución dentro del límite de bloques.</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>No se encontró ninguna solución.</translation>
    </message>
    <message>
        <source>the printer cannot be reached</source>
        <translation>no se puede conectar con la impresora</translation>
    </message>
    <message>
        <source>no installed font has the letter %1</source>
        <translation>ninguna fuente instalada tiene la letra %1</translation>
    </message>
    <message>
        <source>the words of an outline have at most %1 letters</source>
        <translation>las palabras de una silueta tienen como máximo %1 letras</translation>
    </message>
    <message>
        <source>the words of the outline have no letter that can be drawn</source>
        <translation>las palabras de la silueta no tienen ninguna letra que se pueda dibujar</translation>
    </message>
    <message>
        <source>Python found an error in line %1 of %2: %3</source>
        <translation>Python encontró un error en la línea %1 de %2: %3</translation>
    </message>
    <message>
        <source>it printed more than %1 MiB without a request</source>
        <translation>escribió más de %1 MiB sin ninguna petición</translation>
    </message>
    <message>
        <source>the bot ended</source>
        <translation>el robot terminó</translation>
    </message>
    <message>
        <source>the bot ended without a single request</source>
        <translation>el robot terminó sin hacer ni una petición</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>falló y se cerró</translation>
    </message>
    <message>
        <source>it ended with exit code %1</source>
        <translation>terminó con el código de salida %1</translation>
    </message>
    <message>
        <source>it printed a line longer than the limit of %1 characters</source>
        <translation>escribió una línea que supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>it keeps asking, and never reads the replies</source>
        <translation>no deja de preguntar, y nunca lee las respuestas</translation>
    </message>
    <message>
        <source>it may be waiting for a reply to %1, which is no request</source>
        <translation>puede que espere una respuesta a %1, que no es una petición</translation>
    </message>
    <message>
        <source>its last line has no line end</source>
        <translation>su última línea no tiene fin de línea</translation>
    </message>
    <message>
        <source>it has stopped sending requests</source>
        <translation>dejó de enviar peticiones</translation>
    </message>
    <message>
        <source>it has sent no request; does it flush its output?</source>
        <translation>no ha enviado ninguna petición; ¿vacía su búfer de salida (flush)?</translation>
    </message>
    <message>
        <source>there is no command to run</source>
        <translation>no hay ningún comando que ejecutar</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>no se puede iniciar %1: %2</translation>
    </message>
    <message>
        <source>cannot start %1: give its path, and its interpreter if it is a script</source>
        <translation>no se puede iniciar %1: indica su ruta, y su intérprete si es un script</translation>
    </message>
    <message>
        <source>cannot start %1: there is no such program</source>
        <translation>no se puede iniciar %1: ese programa no existe</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>falló: %1</translation>
    </message>
    <message>
        <source>Solved %1 of %2</source>
        <translation>Resolvió %1 de %2</translation>
    </message>
    <message>
        <source>mean score %1</source>
        <translation>puntuación media %1</translation>
    </message>
    <message>
        <source>best on %1</source>
        <translation>el mejor en %1</translation>
    </message>
    <message>
        <source>%1 is the name of the module that the program needs; choose another</source>
        <translation>%1 es el nombre del módulo que necesita el programa; elige otro</translation>
    </message>
    <message>
        <source>%1 is not Mazewright&apos;s own module, so it was not replaced; choose another folder</source>
        <translation>%1 no es el módulo de Mazewright, así que no se reemplazó; elige otra carpeta</translation>
    </message>
    <message>
        <source>The build of %1 failed: %2.</source>
        <translation>La compilación de %1 falló: %2.</translation>
    </message>
    <message>
        <source>it fell into the pit at %1</source>
        <translation>cayó en el hoyo de %1</translation>
    </message>
    <message>
        <source>it reached the goal</source>
        <translation>llegó a la meta</translation>
    </message>
    <message numerus="yes">
        <source>it used all %n command(s)</source>
        <translation>
            <numerusform>agotó su límite de %n comando</numerusform>
            <numerusform>agotó su límite de %n comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>it was still running when its time was up</source>
        <translation>seguía en marcha cuando se le acabó el tiempo</translation>
    </message>
    <message>
        <source>Bad request %1</source>
        <translation>Petición incorrecta %1</translation>
    </message>
    <message>
        <source>A selection</source>
        <translation>Una selección</translation>
    </message>
    <message>
        <source>That leaves the maze as it is.</source>
        <translation>Eso deja el laberinto como está.</translation>
    </message>
    <message>
        <source>Add a maze</source>
        <translation>Añadir un laberinto</translation>
    </message>
    <message>
        <source>Remove a maze</source>
        <translation>Quitar un laberinto</translation>
    </message>
    <message>
        <source>Generate a maze</source>
        <translation>Generar un laberinto</translation>
    </message>
    <message>
        <source>Generate into the selection</source>
        <translation>Generar en la selección</translation>
    </message>
    <message>
        <source>A pack holds at most %1 levels.</source>
        <translation>Un paquete contiene como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>Remove a level</source>
        <translation>Quitar un nivel</translation>
    </message>
    <message>
        <source>Move a level</source>
        <translation>Mover un nivel</translation>
    </message>
    <message>
        <source>Retitle the pack</source>
        <translation>Cambiar el título del paquete</translation>
    </message>
    <message>
        <source>Name a chapter</source>
        <translation>Nombrar un capítulo</translation>
    </message>
    <message>
        <source>A level&apos;s name must be fit for a file, and unlike the others in the pack.</source>
        <translation>El nombre de un nivel debe servir para un archivo, y ser distinto de los demás del paquete.</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message numerus="yes">
        <source>Queue %n line(s)</source>
        <translation>
            <numerusform>Añadir %n línea</numerusform>
            <numerusform>Añadir %n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n line(s)</source>
        <translation>
            <numerusform>Borrar %n línea</numerusform>
            <numerusform>Borrar %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrap in %1</source>
        <translation>Meter en %1</translation>
    </message>
    <message>
        <source>Reorder the lines</source>
        <translation>Reordenar las líneas</translation>
    </message>
    <message>
        <source>Change line %1</source>
        <translation>Cambiar la línea %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n line(s)</source>
        <translation>
            <numerusform>Cambiar %n línea</numerusform>
            <numerusform>Cambiar %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>First click the square where you think the bot will stop.</source>
        <translation>Primero haz clic en la casilla donde crees que se detendrá el robot.</translation>
    </message>
    <message numerus="yes">
        <source>You won with %n block(s).</source>
        <translation>
            <numerusform>Ganaste con %n bloque.</numerusform>
            <numerusform>Ganaste con %n bloques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For three stars, use %n block(s) or fewer.</source>
        <translation>
            <numerusform>Para conseguir tres estrellas, usa %n bloque o menos.</numerusform>
            <numerusform>Para conseguir tres estrellas, usa %n bloques o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That earns a medal!</source>
        <translation>¡Eso merece una medalla!</translation>
    </message>
    <message numerus="yes">
        <source>There is a medal for winning with %n block(s).</source>
        <translation>
            <numerusform>Hay una medalla por ganar con %n bloque.</numerusform>
            <numerusform>Hay una medalla por ganar con %n bloques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n command(s).</source>
        <translation>
            <numerusform>Ganaste con %n comando.</numerusform>
            <numerusform>Ganaste con %n comandos.</numerusform>
        </translation>
    </message>
    <message>
        <source>For three stars, win in %1.</source>
        <translation>Para conseguir tres estrellas, gana con %1.</translation>
    </message>
    <message>
        <source>That beats the shortest way in one run!</source>
        <translation>¡Eso supera el camino más corto en una sola ejecución!</translation>
    </message>
    <message>
        <source>No way is shorter!</source>
        <translation>¡No hay camino más corto!</translation>
    </message>
    <message>
        <source>That is the best way known!</source>
        <translation>¡Es el mejor camino que se conoce!</translation>
    </message>
    <message>
        <source>You were right!</source>
        <translation>¡Acertaste!</translation>
    </message>
    <message>
        <source>That is how it works. Next, it is your turn.</source>
        <translation>Así es como funciona. Ahora te toca a ti.</translation>
    </message>
    <message>
        <source>You had a hint, or saw the program run before.</source>
        <translation>Usaste una pista, o ya habías visto ejecutarse el programa.</translation>
    </message>
    <message>
        <source>You had some help.</source>
        <translation>Tuviste un poco de ayuda.</translation>
    </message>
    <message>
        <source>The win was not saved</source>
        <translation>La victoria no se guardó</translation>
    </message>
    <message>
        <source>steps count turns size total</source>
        <extracomment>Names to choose for a variable, parted by spaces. Each must be one word.</extracomment>
        <translation>pasos cuenta giros largo total</translation>
    </message>
    <message>
        <source>walk explore turnAround goBack hop zigzag</source>
        <extracomment>Names to choose for a def, parted by spaces. Each must be one word.</extracomment>
        <translation>caminar explorar darVuelta volver brincar zigzag</translation>
    </message>
    <message>
        <source>Choose a number from 1 to %1.</source>
        <translation>Elige un número de 1 a %1.</translation>
    </message>
    <message>
        <source>Change it to</source>
        <translation>Cambiar por</translation>
    </message>
    <message>
        <source>compare numbers</source>
        <translation>comparar números</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Use a variable</source>
        <translation>Usar una variable</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Calculate with it</source>
        <translation>Calcular con esto</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>the &apos;%1&apos;</source>
        <translation>el «%1»</translation>
    </message>
    <message>
        <source>this part</source>
        <translation>esta parte</translation>
    </message>
    <message>
        <source>the number</source>
        <translation>el número</translation>
    </message>
    <message>
        <source>an input</source>
        <translation>una entrada</translation>
    </message>
    <message>
        <source>this branch</source>
        <translation>esta rama</translation>
    </message>
    <message>
        <source>this block, but not what is in it</source>
        <translation>este bloque, pero no lo que tiene dentro</translation>
    </message>
    <message>
        <source>else</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>else if</source>
        <translation>si no, si</translation>
    </message>
    <message>
        <source>this input</source>
        <translation>esta entrada</translation>
    </message>
    <message>
        <source>Set another variable here</source>
        <translation>Fijar otra variable aquí</translation>
    </message>
    <message>
        <source>Rename it everywhere to</source>
        <translation>Cambiar su nombre en todas partes por</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Start with an Empty Shape</source>
        <translation>Empezar con una forma vacía</translation>
    </message>
    <message>
        <source>Replace the Maze</source>
        <translation>Reemplazar el laberinto</translation>
    </message>
    <message>
        <source>Cells &amp;across</source>
        <translation>Casillas a lo a&amp;ncho</translation>
    </message>
    <message>
        <source>Cells &amp;down</source>
        <translation>Casillas a lo a&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Rings</source>
        <translation>An&amp;illos</translation>
    </message>
    <message>
        <source>Make a Maze Book</source>
        <translation>Crear un libro de laberintos</translation>
    </message>
    <message>
        <source>Those of this pack</source>
        <translation>Los de este paquete</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>A&amp;nother</source>
        <translation>&amp;Otro</translation>
    </message>
    <message>
        <source>&amp;Edit as a Pack</source>
        <translation>&amp;Editar como paquete</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Making the mazes…</source>
        <translation>Creando los laberintos…</translation>
    </message>
    <message>
        <source>Save the Book</source>
        <translation>Guardar el libro</translation>
    </message>
    <message>
        <source>mazes</source>
        <translation>laberintos</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the book…</source>
        <translation>Escribiendo el libro…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se guardó como %1</translation>
    </message>
    <message>
        <source>&amp;Mazes</source>
        <translation>&amp;Laberintos</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>A&amp;uthor</source>
        <translation>A&amp;utor</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>Ans&amp;wers</source>
        <translation>Re&amp;spuestas</translation>
    </message>
    <message>
        <source>Four on a page</source>
        <translation>Cuatro por página</translation>
    </message>
    <message>
        <source>Six on a page</source>
        <translation>Seis por página</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No hay</translation>
    </message>
    <message>
        <source>&amp;How many</source>
        <translation>Canti&amp;dad</translation>
    </message>
    <message>
        <source>&amp;Outlines</source>
        <translation>S&amp;iluetas</translation>
    </message>
    <message>
        <source>Every fifth maze has one</source>
        <translation>En uno de cada cinco laberintos</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>&amp;Algoritmo</translation>
    </message>
    <message>
        <source>Crossin&amp;gs</source>
        <translation>C&amp;ruces</translation>
    </message>
    <message>
        <source>Width of the &amp;first</source>
        <translation>A&amp;ncho del primero</translation>
    </message>
    <message>
        <source>To suit the paper</source>
        <translation>Según el papel</translation>
    </message>
    <message>
        <source>Width of the &amp;last</source>
        <translation>Anc&amp;ho del último</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>Se&amp;milla</translation>
    </message>
    <message>
        <source>External Bot</source>
        <translation>Robot externo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>B&amp;ot</source>
        <translation>&amp;Robot</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Comando</translation>
    </message>
    <message>
        <source>&amp;Build first</source>
        <translation>Compilar &amp;antes</translation>
    </message>
    <message>
        <source>In the &amp;folder</source>
        <translation>En &amp;la carpeta</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>None yet: pick a file, or type a command</source>
        <translation>Aún no hay: elige un archivo o escribe un comando</translation>
    </message>
    <message>
        <source>&amp;Pick a File…</source>
        <translation>&amp;Elegir un archivo…</translation>
    </message>
    <message>
        <source>Choose a Script or Program</source>
        <translation>Elige un script o un programa</translation>
    </message>
    <message>
        <source>For&amp;get</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Check All Levels</source>
        <translation>Revisar todos los niveles</translation>
    </message>
    <message>
        <source>Go to the Level</source>
        <translation>Ir al nivel</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Compare Bots</source>
        <translation>Comparar robots</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>&amp;Bots</source>
        <translation>&amp;Robots</translation>
    </message>
    <message>
        <source>Most moves and &amp;turns</source>
        <translation>&amp;Máximo de movimientos y giros</translation>
    </message>
    <message>
        <source>&amp;Stop each bot when it first reaches the goal</source>
        <translation>&amp;Detener cada robot en cuanto llegue a la meta</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Una carpeta</translation>
    </message>
    <message>
        <source>&amp;Add a Bot…</source>
        <translation>&amp;Añadir un robot…</translation>
    </message>
    <message>
        <source>Choose the &amp;Folder…</source>
        <translation>Elegir la &amp;carpeta…</translation>
    </message>
    <message>
        <source>Choose a Folder of Mazes</source>
        <translation>Elige una carpeta de laberintos</translation>
    </message>
    <message>
        <source>Running the bots…</source>
        <translation>Ejecutando los robots…</translation>
    </message>
    <message>
        <source>Contest Rules</source>
        <translation>Reglas del concurso</translation>
    </message>
    <message>
        <source>This maze keeps all the rules of micromouse contests.</source>
        <translation>Este laberinto cumple todas las reglas de los concursos de micromouse.</translation>
    </message>
    <message>
        <source>This maze breaks the rules of micromouse contests. Choose a line to go to its cell.</source>
        <translation>Este laberinto no cumple las reglas de los concursos de micromouse. Elige una línea para ir a su casilla.</translation>
    </message>
    <message>
        <source>Generate a Contest Maze</source>
        <translation>Generar un laberinto de concurso</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>The maze has 16×16 cells, and keeps the rules of micromouse contests.</source>
        <translation>El laberinto tiene 16×16 casillas y cumple las reglas de los concursos de micromouse.</translation>
    </message>
    <message>
        <source>&amp;Lead a plain flood fill far astray</source>
        <translation>&amp;Despistar mucho a un flood fill simple</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>This format</source>
        <translation>Este formato</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-copia</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>This format would lose:

• %1</source>
        <translation>Este formato perdería:

• %1</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>&amp;Exportar de todos modos</translation>
    </message>
    <message>
        <source>Exported as %1</source>
        <translation>Se exportó como %1</translation>
    </message>
    <message>
        <source>Exported as %1, without %2.</source>
        <translation>Se exportó como %1, sin %2.</translation>
    </message>
    <message>
        <source>One-ways</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>Generate a Maze</source>
        <translation>Generar un laberinto</translation>
    </message>
    <message>
        <source>Generate into the Selection</source>
        <translation>Generar en la selección</translation>
    </message>
    <message>
        <source>From 1 to 10. Each point means about twice as much wandering.</source>
        <translation>De 1 a 10. Cada punto significa dar más o menos el doble de vueltas.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>The dark part of a picture…</source>
        <translation>La parte oscura de una imagen…</translation>
    </message>
    <message>
        <source>Choose a Picture for the Outline</source>
        <translation>Elige una imagen para la silueta</translation>
    </message>
    <message>
        <source>This needs squares.</source>
        <translation>Esto necesita cuadrados.</translation>
    </message>
    <message>
        <source>Rooms &amp;down</source>
        <translation>Salas a lo a&amp;lto</translation>
    </message>
    <message>
        <source>O&amp;utline</source>
        <translation>Silu&amp;eta</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>&amp;Palabras</translation>
    </message>
    <message>
        <source>Wa&amp;lls</source>
        <translation>&amp;Muros</translation>
    </message>
    <message>
        <source>Thin lines</source>
        <translation>Líneas finas</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>Whatever the size gives</source>
        <translation>La que dé el tamaño</translation>
    </message>
    <message>
        <source>Dead ends o&amp;pened</source>
        <translation>Calle&amp;jones abiertos</translation>
    </message>
    <message>
        <source>Star&amp;t and goal</source>
        <translation>Inicio y me&amp;ta</translation>
    </message>
    <message>
        <source>In their usual places</source>
        <translation>En sus lugares habituales</translation>
    </message>
    <message>
        <source>Far apart, on the outline</source>
        <translation>Alejados, en el contorno</translation>
    </message>
    <message>
        <source>As far apart as can be</source>
        <translation>Lo más alejados posible</translation>
    </message>
    <message>
        <source>At the left and the right</source>
        <translation>A la izquierda y a la derecha</translation>
    </message>
    <message>
        <source>Pu&amp;zzle</source>
        <translation>Rompecabe&amp;zas</translation>
    </message>
    <message>
        <source>None: only walls</source>
        <translation>Ninguno: solo muros</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Is This the Maze?</source>
        <translation>¿Es este el laberinto?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The pink walls are what was read. Correct them here if they do not match the file.</source>
        <translation>Los muros de color rosa son lo que se leyó. Corrígelos aquí si no coinciden con el archivo.</translation>
    </message>
    <message>
        <source>&amp;Walls are</source>
        <translation>Los m&amp;uros son</translation>
    </message>
    <message>
        <source>The dark parts</source>
        <translation>Las partes oscuras</translation>
    </message>
    <message>
        <source>The light parts</source>
        <translation>Las partes claras</translation>
    </message>
    <message>
        <source>&amp;Dark is below</source>
        <translation>Oscuro por &amp;debajo de</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Cells dow&amp;n</source>
        <translation>Casillas a lo a&amp;lto</translation>
    </message>
    <message>
        <source>Click the &amp;start</source>
        <translation>Señalar el &amp;inicio</translation>
    </message>
    <message>
        <source>Click the &amp;goal</source>
        <translation>Señalar la &amp;meta</translation>
    </message>
    <message>
        <source>Drag to &amp;crop</source>
        <translation>Arrastrar para re&amp;cortar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Show the &amp;Other Reading</source>
        <translation>Mostrar la &amp;otra lectura</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>En conflicto con</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>&amp;Nueva tecla</translation>
    </message>
    <message>
        <source>N&amp;o Key</source>
        <translation>&amp;Sin tecla</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>&amp;Predeterminada</translation>
    </message>
    <message>
        <source>&amp;Restore All Defaults</source>
        <translation>&amp;Restaurar todas</translation>
    </message>
    <message>
        <source>In Edit, the arrows move the cursor and Enter uses the tool. Shift+arrows select, Alt+arrows move the selection, and Ctrl+arrows toggle a thin wall. Ctrl+wheel zooms; Space or the middle button pans.</source>
        <translation>En el modo Editar, las flechas mueven el cursor y Enter usa la herramienta. Shift+flechas selecciona, Alt+flechas mueve la selección y Ctrl+flechas pone o quita un muro fino. Ctrl+rueda acerca o aleja; la barra espaciadora o el botón central desplazan la vista.</translation>
    </message>
    <message>
        <source>The player writes the program. Starter code is optional.</source>
        <translation>El jugador escribe el programa. El código inicial es opcional.</translation>
    </message>
    <message>
        <source>The starter code wins as it is, and the player runs it to see how.</source>
        <translation>El código inicial gana tal como está, y el jugador lo ejecuta para ver cómo.</translation>
    </message>
    <message>
        <source>The starter code lacks some lines, which the player adds.</source>
        <translation>Al código inicial le faltan algunas líneas, que el jugador añade.</translation>
    </message>
    <message>
        <source>The starter code has a mistake, which the player finds.</source>
        <translation>El código inicial tiene un error, que el jugador encuentra.</translation>
    </message>
    <message>
        <source>The starter code wins, but is over the block limit or longer than par.</source>
        <translation>El código inicial gana, pero supera el límite de bloques o es más largo que el par.</translation>
    </message>
    <message>
        <source>The player clicks the cell where the starter code will stop. Put the goal there; it is hidden in Play.</source>
        <translation>El jugador hace clic en la casilla donde se detendrá el código inicial. Pon la meta ahí; queda oculta en el modo Jugar.</translation>
    </message>
    <message>
        <source>Levels that follow each other and have the same chapter belong together. Type a new name to begin a chapter.</source>
        <translation>Los niveles seguidos que tienen el mismo capítulo van juntos. Escribe un nombre nuevo para empezar un capítulo.</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 characters.</source>
        <translation>Una lección puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A level can have at most %1 hints.</source>
        <translation>Un nivel puede tener como máximo %1 pistas.</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>El código inicial</translation>
    </message>
    <message>
        <source>Lesson, Task and Hints</source>
        <translation>Lección, tarea y pistas</translation>
    </message>
    <message>
        <source>&amp;Chapter</source>
        <translation>&amp;Capítulo</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Texto de la lección</translation>
    </message>
    <message>
        <source>Preview of the lesson</source>
        <translation>Vista previa de la lección</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tarea</translation>
    </message>
    <message>
        <source>&amp;Starter code</source>
        <translation>Código &amp;inicial</translation>
    </message>
    <message>
        <source>What the player&apos;s program holds at first.</source>
        <translation>Lo que contiene al principio el programa del jugador.</translation>
    </message>
    <message>
        <source>&amp;Hints</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>One hint on each line, the gentlest first.</source>
        <translation>Una pista por línea, empezando por la que menos revela.</translation>
    </message>
    <message>
        <source>&amp;Medal for at most</source>
        <translation>&amp;Medalla con un máximo de</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sin medalla</translation>
    </message>
    <message>
        <source> blocks</source>
        <translation> bloques</translation>
    </message>
    <message>
        <source>Take the Starter Code from &amp;Play</source>
        <translation>Tomar el código inicial del modo &amp;Jugar</translation>
    </message>
    <message>
        <source>Change the lesson</source>
        <translation>Cambiar la lección</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>not won yet</source>
        <translation>aún sin ganar</translation>
    </message>
    <message>
        <source>a medal</source>
        <translation>una medalla</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>✓ All won</source>
        <translation>✓ Todos ganados</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>Ganados: %1 de %2</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 stars</source>
        <translation>%1 tiene %2 de %3 estrellas</translation>
    </message>
    <message>
        <source>Change &amp;Player…</source>
        <translation>Cambiar de &amp;jugador…</translation>
    </message>
    <message>
        <source>As usual…</source>
        <translation>El habitual…</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>&amp;Estilo</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>En color</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Plain: only the walls</source>
        <translation>Sencillo: solo los muros</translation>
    </message>
    <message>
        <source>The edges of the walls, for a cutter</source>
        <translation>Los bordes de los muros, para una cortadora</translation>
    </message>
    <message>
        <source>With the s&amp;olution</source>
        <translation>Con la &amp;solución</translation>
    </message>
    <message>
        <source>With &amp;arrows at the way in and out</source>
        <translation>Con flec&amp;has en la entrada y la salida</translation>
    </message>
    <message>
        <source>Longer &amp;side</source>
        <translation>&amp;Lado mayor</translation>
    </message>
    <message>
        <source>To suit the maze</source>
        <translation>Según el laberinto</translation>
    </message>
    <message>
        <source>Printed si&amp;ze</source>
        <translation>&amp;Tamaño impreso</translation>
    </message>
    <message>
        <source>The usual one here</source>
        <translation>El habitual aquí</translation>
    </message>
    <message>
        <source>Wall t&amp;hickness</source>
        <translation>&amp;Grosor del muro</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>&amp;Corners</source>
        <translation>Es&amp;quinas</translation>
    </message>
    <message>
        <source>To suit the cells</source>
        <translation>Según las casillas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondas</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>&amp;Wall colour</source>
        <translation>Color del &amp;muro</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>Fo&amp;ndo</translation>
    </message>
    <message>
        <source>So&amp;lution colour</source>
        <translation>&amp;Color de la solución</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> % of a cell</source>
        <translation> % de una casilla</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the sheets have only %n page(s).</source>
        <translation>
            <numerusform>No se imprimió nada: las fichas solo tienen %n página.</numerusform>
            <numerusform>No se imprimió nada: las fichas solo tienen %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Rings of a circle</source>
        <translation>Anillos de un círculo</translation>
    </message>
    <message>
        <source>Backtracker: long, winding ways</source>
        <translation>Retroceso: caminos largos y sinuosos</translation>
    </message>
    <message>
        <source>Kruskal: many short dead ends</source>
        <translation>Kruskal: muchos callejones cortos</translation>
    </message>
    <message>
        <source>Prim: spreads from one place</source>
        <translation>Prim: se extiende desde un punto</translation>
    </message>
    <message>
        <source>Wilson: every maze is as likely</source>
        <translation>Wilson: todos son igual de probables</translation>
    </message>
    <message>
        <source>Eller: row by row</source>
        <translation>Eller: fila por fila</translation>
    </message>
    <message>
        <source>Division: long, straight walls</source>
        <translation>División: muros largos y rectos</translation>
    </message>
    <message>
        <source>Hunt and kill: few dead ends</source>
        <translation>Cazar y matar: pocos callejones</translation>
    </message>
    <message>
        <source>Growing tree: winding and branching</source>
        <translation>Árbol creciente: curvas y ramas</translation>
    </message>
    <message>
        <source>Sidewinder: an open top row</source>
        <translation>Sidewinder: fila superior abierta</translation>
    </message>
    <message>
        <source>Binary tree: two open sides</source>
        <translation>Árbol binario: dos lados abiertos</translation>
    </message>
    <message>
        <source>Rooms: halls and passages</source>
        <translation>Salas: salones y pasillos</translation>
    </message>
    <message>
        <source>It goes row by row, so it needs squares.</source>
        <translation>Va fila por fila, así que necesita cuadrados.</translation>
    </message>
    <message>
        <source>The part that is cut off holds: %1.</source>
        <translation>La parte que se recorta contiene: %1.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Keep the maze at</source>
        <translation>&amp;Mantener el laberinto</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>What is cut off</source>
        <translation>Lo que se recorta</translation>
    </message>
    <message>
        <source>The Smallest Program</source>
        <translation>El programa más corto</translation>
    </message>
    <message>
        <source>Use as the Medal</source>
        <translation>Usar como medalla</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Use as Limit and Solution</source>
        <translation>Usar como límite y solución</translation>
    </message>
    <message>
        <source>&amp;Stop and Show the Best</source>
        <translation>&amp;Detener y mostrar el mejor</translation>
    </message>
    <message numerus="yes">
        <source>Trying every program of %n block(s). None smaller wins.</source>
        <translation>
            <numerusform>Probando todos los programas de %n bloque. Ninguno más corto gana.</numerusform>
            <numerusform>Probando todos los programas de %n bloques. Ninguno más corto gana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s). Every smaller program is ruled out.</source>
        <translation>
            <numerusform>%n bloque. Todos los programas más cortos están descartados.</numerusform>
            <numerusform>%n bloques. Todos los programas más cortos están descartados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No program wins this level.</source>
        <translation>Ningún programa gana este nivel.</translation>
    </message>
    <message numerus="yes">
        <source>The best found has %n block(s).</source>
        <translation>
            <numerusform>El mejor que se encontró tiene %n bloque.</numerusform>
            <numerusform>El mejor que se encontró tiene %n bloques.</numerusform>
        </translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>No se encontró ninguno.</translation>
    </message>
    <message>
        <source>None has fewer than %1.</source>
        <translation>Ninguno tiene menos de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Set the medal to %n block(s)</source>
        <translation>
            <numerusform>Fijar la medalla en %n bloque</numerusform>
            <numerusform>Fijar la medalla en %n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set the limit to %n block(s)</source>
        <translation>
            <numerusform>Fijar el límite en %n bloque</numerusform>
            <numerusform>Fijar el límite en %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>New easy puzzles</source>
        <translation>Nuevos rompecabezas fáciles</translation>
    </message>
    <message>
        <source>New medium puzzles</source>
        <translation>Nuevos rompecabezas intermedios</translation>
    </message>
    <message>
        <source>New hard puzzles</source>
        <translation>Nuevos rompecabezas difíciles</translation>
    </message>
    <message>
        <source>New plain mazes</source>
        <translation>Nuevos laberintos sin objetos</translation>
    </message>
    <message>
        <source>The whole pack</source>
        <translation>Todo el paquete</translation>
    </message>
    <message>
        <source>Print Worksheets</source>
        <translation>Imprimir fichas</translation>
    </message>
    <message>
        <source>Preview and Print…</source>
        <translation>Ver e imprimir…</translation>
    </message>
    <message>
        <source>&amp;First seed</source>
        <translation>Primera &amp;semilla</translation>
    </message>
    <message>
        <source>On each pa&amp;ge</source>
        <translation>&amp;En cada página</translation>
    </message>
    <message>
        <source>&amp;Answer pages at the end</source>
        <translation>Páginas de &amp;respuestas al final</translation>
    </message>
    <message>
        <source>Making the sheets…</source>
        <translation>Creando las fichas…</translation>
    </message>
    <message>
        <source>Save Worksheets</source>
        <translation>Guardar fichas</translation>
    </message>
    <message>
        <source>worksheets</source>
        <translation>fichas</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Nueva semilla</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>El portapapeles: %1</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Inicio y metas</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>One-ways and crossings</source>
        <translation>Flechas y cruces</translation>
    </message>
    <message>
        <source>Crates and gates</source>
        <translation>Cajas y rejas</translation>
    </message>
    <message>
        <source>Levers and barriers</source>
        <translation>Palancas y barreras</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otras</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>Colocar el inicio</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message numerus="yes">
        <source>Rub out %n mark(s)</source>
        <translation>
            <numerusform>Borrar %n marca</numerusform>
            <numerusform>Borrar %n marcas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n cell(s)</source>
        <translation>
            <numerusform>Borrar %n casilla</numerusform>
            <numerusform>Borrar %n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n thin wall(s)</source>
        <translation>
            <numerusform>Borrar %n muro fino</numerusform>
            <numerusform>Borrar %n muros finos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n thin wall(s)</source>
        <translation>
            <numerusform>Dibujar %n muro fino</numerusform>
            <numerusform>Dibujar %n muros finos</numerusform>
        </translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message numerus="yes">
        <source>Carve through %n cell(s)</source>
        <translation>
            <numerusform>Abrir paso por %n casilla</numerusform>
            <numerusform>Abrir paso por %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Carve a Passage</source>
        <translation>Abrir un pasillo</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n mark(s)</source>
        <translation>
            <numerusform>Dibujar %n marca</numerusform>
            <numerusform>Dibujar %n marcas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chalk Marks</source>
        <translation>Marcas de tiza</translation>
    </message>
    <message>
        <source>Drag to draw marks, or from a mark to rub them out</source>
        <translation>Arrastra para dibujar marcas, o desde una marca para borrarlas</translation>
    </message>
    <message>
        <source>Drag to paint, right-drag to erase</source>
        <translation>Arrastra para pintar, o con el botón derecho para borrar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Rectángulo relleno</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Pick a Tile</source>
        <translation>Tomar una pieza</translation>
    </message>
    <message>
        <source>Play from a Cell</source>
        <translation>Jugar desde una casilla</translation>
    </message>
    <message>
        <source>Click the cell to play from</source>
        <translation>Haz clic en la casilla desde la que quieres jugar</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Thin Wall</source>
        <translation>Muro fino</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Este intento</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>Mejor intento</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>Efectiva</translation>
    </message>
    <message>
        <source>The bot&apos;s log</source>
        <translation>El registro del robot</translation>
    </message>
    <message>
        <source>What the bot writes to standard error appears here.</source>
        <translation>Aquí aparece lo que el robot escribe en la salida de error.</translation>
    </message>
    <message>
        <source>The last request and its reply</source>
        <translation>La última petición y su respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%n bad request(s). The first was %1</source>
        <translation>
            <numerusform>%n petición incorrecta. Fue %1</numerusform>
            <numerusform>%n peticiones incorrectas. La primera fue %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s); looking for fewer…</source>
        <translation>
            <numerusform>✔ Se gana con %n comando; probando con menos…</numerusform>
            <numerusform>✔ Se gana con %n comandos; probando con menos…</numerusform>
        </translation>
    </message>
    <message>
        <source>✘ It cannot be won</source>
        <translation>✘ No se puede ganar</translation>
    </message>
    <message>
        <source>? No route found in time</source>
        <translation>? No se encontró un camino a tiempo</translation>
    </message>
    <message numerus="yes">
        <source>✔ Par is %n command(s), proved</source>
        <translation>
            <numerusform>✔ El par es de %n comando, demostrado</numerusform>
            <numerusform>✔ El par es de %n comandos, demostrado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>✔ Won in %n command(s), the best known</source>
        <translation>
            <numerusform>✔ Se gana con %n comando, lo mejor que se conoce</numerusform>
            <numerusform>✔ Se gana con %n comandos, lo mejor que se conoce</numerusform>
        </translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Stop the Playtest</source>
        <translation>Detener la prueba</translation>
    </message>
    <message>
        <source>Watch a Player Get Stuck</source>
        <translation>Ver cómo se atasca un jugador</translation>
    </message>
    <message>
        <source>Getting stuck</source>
        <translation>Cómo atascarse</translation>
    </message>
    <message>
        <source>After these commands, the level can no longer be won.</source>
        <translation>Después de estos comandos, ya no se puede ganar el nivel.</translation>
    </message>
    <message>
        <source>Playtesting…</source>
        <translation>Probando el nivel…</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Route length %1, decisions %2
Dead ends %3, loops %4</source>
        <translation>Largo del camino %1, decisiones %2
Callejones %3, ciclos %4</translation>
    </message>
    <message>
        <source>Yellow floor is near the start; green, blue and violet are ever farther.</source>
        <translation>El suelo amarillo está cerca del inicio; el verde, el azul y el violeta, cada vez más lejos.</translation>
    </message>
    <message>
        <source>Red floor leads only to dead ends.</source>
        <translation>El suelo rojo solo lleva a callejones sin salida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n block(s)</source>
        <translation>
            <numerusform>%1 de %n bloque</numerusform>
            <numerusform>%1 de %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>: too many</source>
        <translation>: demasiados</translation>
    </message>
    <message>
        <source>Read this program</source>
        <translation>Lee este programa</translation>
    </message>
    <message>
        <source>Each key moves the bot at once</source>
        <translation>Cada tecla mueve el robot al instante</translation>
    </message>
    <message>
        <source>Recording a macro; %1 ends it</source>
        <translation>Grabando una macro; %1 la termina</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nivel siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Take Over (%1)</source>
        <translation>Tomar el control (%1)</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message numerus="yes">
        <source>%n maze(s) marked ⚠ do not start at the bottom left with a central goal, as bots for mms assume.</source>
        <translation>
            <numerusform>%n laberinto marcado con ⚠ no empieza abajo a la izquierda con la meta en el centro, como suponen los robots para mms.</numerusform>
            <numerusform>%n laberintos marcados con ⚠ no empiezan abajo a la izquierda con la meta en el centro, como suponen los robots para mms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) were left out, such as %1</source>
        <translation>
            <numerusform>Se omitió %n archivo: %1</numerusform>
            <numerusform>Se omitieron %n archivos, como %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Lower scores are better, and the worst mazes come first. Click a score to watch that run.</source>
        <translation>Las puntuaciones más bajas son mejores, y los peores laberintos van primero. Haz clic en una puntuación para ver esa ejecución.</translation>
    </message>
    <message>
        <source>Mazes in the folder</source>
        <translation>Laberintos de la carpeta</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source> with help</source>
        <translation> con ayuda</translation>
    </message>
    <message>
        <source>Playing as %1</source>
        <translation>Juegas como %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>help same close</source>
        <translation>ayuda igual casi</translation>
    </message>
    <message>
        <source>Marks by level</source>
        <translation>Calificaciones por nivel</translation>
    </message>
    <message>
        <source>One edit away</source>
        <translation>A falta de un cambio</translation>
    </message>
    <message>
        <source>By Student</source>
        <translation>Por estudiante</translation>
    </message>
    <message>
        <source>By Level</source>
        <translation>Por nivel</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on the files…</source>
        <translation>
            <numerusform>%n aviso sobre los archivos…</numerusform>
            <numerusform>%n avisos sobre los archivos…</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Markbook…</source>
        <translation>Guardar el resumen…</translation>
    </message>
    <message>
        <source>Save the Details…</source>
        <translation>Guardar los detalles…</translation>
    </message>
    <message>
        <source>A spreadsheet of stars, with a row for each student</source>
        <translation>Una hoja de cálculo con las estrellas, con una fila por estudiante</translation>
    </message>
    <message>
        <source>A spreadsheet with a row for each student and level</source>
        <translation>Una hoja de cálculo con una fila por estudiante y nivel</translation>
    </message>
    <message>
        <source>markbook</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>calificaciones</translation>
    </message>
    <message>
        <source>Notes on the Files</source>
        <translation>Avisos sobre los archivos</translation>
    </message>
    <message>
        <source>Save Marks</source>
        <translation>Guardar calificaciones</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Se guardó.</translation>
    </message>
    <message>
        <source>Click a mark to replay it. &apos;Help&apos; means that the student took help, &apos;same&apos; that another has the same program, and &apos;close&apos; that one edit would make it right.</source>
        <translation>Haz clic en una calificación para reproducirla. «Ayuda» significa que el estudiante usó ayuda; «igual», que otro tiene el mismo programa; y «casi», que bastaría un cambio para que estuviera bien.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>sin fin</translation>
    </message>
    <message>
        <source>fell</source>
        <translation>cayó</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>no ganó</translation>
    </message>
    <message>
        <source>help</source>
        <translation>ayuda</translation>
    </message>
    <message>
        <source>same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>close</source>
        <translation>casi</translation>
    </message>
    <message>
        <source>%1
%2 of %3 stars</source>
        <translation>%1
%2 de %3 estrellas</translation>
    </message>
    <message numerus="yes">
        <source>won in %n command(s)</source>
        <translation>
            <numerusform>ganó con %n comando</numerusform>
            <numerusform>ganó con %n comandos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s).</source>
        <translation>
            <numerusform>%n intento.</numerusform>
            <numerusform>%n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Help: %1.</source>
        <translation>Ayuda: %1.</translation>
    </message>
    <message>
        <source>The same program: %1.</source>
        <translation>El mismo programa: %1.</translation>
    </message>
    <message>
        <source>One edit from right: %1</source>
        <translation>A falta de un cambio: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganaron</translation>
    </message>
    <message>
        <source>Took help</source>
        <translation>Usaron ayuda</translation>
    </message>
    <message>
        <source>Most common failure</source>
        <translation>Fallo más común</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Marks are listed under this name. It follows the title until you hand the pack out.</source>
        <translation>Las calificaciones aparecen con este nombre. Cambia con el título hasta que repartes el paquete.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Mirar %1</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Munición</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Block limit</source>
        <translation>Máx. bloques</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Una ejecución</translation>
    </message>
    <message>
        <source>A failed list stays</source>
        <translation>La lista queda si falla</translation>
    </message>
    <message>
        <source>The level must be won in one run. A run that fails is taken back, and its list stays to be fixed.</source>
        <translation>El nivel debe ganarse en una sola ejecución. Si una ejecución falla, se deshace, y su lista se queda para corregirla.</translation>
    </message>
    <message>
        <source>Rule of one run</source>
        <translation>Regla de una sola ejecución</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hint(s)…</source>
        <translation>
            <numerusform>%1, %n pista…</numerusform>
            <numerusform>%1, %n pistas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>None…</source>
        <translation>Ninguna…</translation>
    </message>
    <message>
        <source>Stored…</source>
        <translation>Guardada…</translation>
    </message>
    <message>
        <source>What a program may use</source>
        <translation>Lo que puede usar un programa</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Change the %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>%1 is allowed</source>
        <translation>Se permite %1</translation>
    </message>
    <message>
        <source>%1 is not allowed</source>
        <translation>No se permite %1</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your own program for this level. It is checked after every edit, and left out of a student&apos;s copy.</source>
        <translation>Tu propio programa para este nivel. Se revisa después de cada cambio, y no se incluye en la copia para estudiantes.</translation>
    </message>
    <message>
        <source>Take It from Play</source>
        <translation>Tomarlo del modo Jugar</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>La pieza «%1»</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganó</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>atascado</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>se detuvo</translation>
    </message>
    <message>
        <source>end of the block</source>
        <translation>final del bloque</translation>
    </message>
    <message>
        <source>Blocks of the program</source>
        <translation>Bloques del programa</translation>
    </message>
    <message>
        <source>Click a block on the left, or drag it here.</source>
        <translation>Haz clic en un bloque de la izquierda, o arrástralo aquí.</translation>
    </message>
    <message>
        <source> %3 times</source>
        <translation> %3 veces</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>fijar %1 en %2</translation>
    </message>
    <message>
        <source>repeat %3 times</source>
        <translation>repetir %3 veces</translation>
    </message>
    <message>
        <source>repeat %2 times</source>
        <translation>repetir %2 veces</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>por siempre</translation>
    </message>
    <message>
        <source>while %2</source>
        <translation>mientras %2</translation>
    </message>
    <message>
        <source>if %2</source>
        <translation>si %2</translation>
    </message>
    <message>
        <source>define %1 %2</source>
        <translation>definir %1 %2</translation>
    </message>
    <message>
        <source>else if %2</source>
        <translation>si no, si %2</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>fijar %1</translation>
    </message>
    <message>
        <source>add 1 to %1</source>
        <translation>sumar 1 a %1</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>repetir</translation>
    </message>
    <message>
        <source>while</source>
        <translation>mientras</translation>
    </message>
    <message>
        <source>if … else</source>
        <translation>si … si no</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>define</source>
        <translation>definir</translation>
    </message>
    <message>
        <source>compare</source>
        <translation>comparar</translation>
    </message>
    <message>
        <source>Add a loop that does its lines a number of times</source>
        <translation>Añade un bucle que hace sus líneas un número de veces</translation>
    </message>
    <message>
        <source>Add a loop that does its lines until the bot wins</source>
        <translation>Añade un bucle que hace sus líneas hasta que el robot gana</translation>
    </message>
    <message>
        <source>Add a loop that goes on as long as something is true</source>
        <translation>Añade un bucle que sigue mientras algo sea verdadero</translation>
    </message>
    <message>
        <source>Add lines that run only if something is true</source>
        <translation>Añade líneas que solo se ejecutan si algo es verdadero</translation>
    </message>
    <message>
        <source>Give a name to some lines, so that you can use them again</source>
        <translation>Pon nombre a unas líneas, para poder usarlas otra vez</translation>
    </message>
    <message>
        <source>Add the line: %1</source>
        <translation>Añade la línea: %1</translation>
    </message>
    <message>
        <source>%1. %2, from line %3</source>
        <translation>%1. %2, desde la línea %3</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Calls, newest first</source>
        <translation>Llamadas, la última primero</translation>
    </message>
    <message>
        <source>The program in Python</source>
        <translation>El programa en Python</translation>
    </message>
    <message>
        <source>This program is too long to show here.</source>
        <translation>Este programa es demasiado largo para mostrarlo aquí.</translation>
    </message>
    <message>
        <source>Continue in Python saves all of it.</source>
        <translation>Continuar en Python lo guarda entero.</translation>
    </message>
    <message>
        <source>never runs</source>
        <translation>nunca se ejecuta</translation>
    </message>
    <message>
        <source>Mazewright ended before this work was saved:

%1</source>
        <translation>Mazewright se cerró antes de que se guardara este trabajo:

%1</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Guardar grabación</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>grabación</translation>
    </message>
    <message>
        <source>Replay (*.mwreplay)</source>
        <translation>Grabación (*.mwreplay)</translation>
    </message>
    <message>
        <source>The recording is ready.</source>
        <translation>La grabación está lista.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>&amp;Bot</source>
        <translation>&amp;Robot</translation>
    </message>
    <message>
        <source>&amp;Direct Play</source>
        <translation>&amp;Juego directo</translation>
    </message>
    <message>
        <source>&amp;Run or Pause</source>
        <translation>&amp;Ejecutar o pausar</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Má&amp;s rápido</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Rec&amp;ord</source>
        <translation>&amp;Grabar</translation>
    </message>
    <message>
        <source>Save Repla&amp;y…</source>
        <translation>G&amp;uardar grabación…</translation>
    </message>
    <message>
        <source>&amp;Watch My Best Win</source>
        <translation>&amp;Ver mi mejor victoria</translation>
    </message>
    <message>
        <source>You have not won this level yet.</source>
        <translation>Todavía no has ganado este nivel.</translation>
    </message>
    <message>
        <source>Ta&amp;ke Over</source>
        <translation>&amp;Tomar el control</translation>
    </message>
    <message>
        <source>Choose the Folder That Holds the Students&apos; Work</source>
        <translation>Elige la carpeta con el trabajo de los estudiantes</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>A Student&apos;s Copy</source>
        <translation>Una copia para estudiantes</translation>
    </message>
    <message>
        <source>A student&apos;s copy has none of your solutions, and it opens without Edit or the solver. Choose the help that students may use.</source>
        <translation>Una copia para estudiantes no incluye tus soluciones, y se abre sin el modo Editar ni el solucionador. Elige la ayuda que pueden usar los estudiantes.</translation>
    </message>
    <message>
        <source>&amp;Hints: yours first, and then a repair of their own program</source>
        <translation>&amp;Pistas: primero las tuyas, y luego un arreglo de su propio programa</translation>
    </message>
    <message>
        <source>The &amp;preview, which shows where a program leads before it runs</source>
        <translation>La &amp;vista previa, que muestra adónde lleva un programa antes de ejecutarlo</translation>
    </message>
    <message>
        <source>&amp;Click-to-route, which writes the way to a cell for them</source>
        <translation>El &amp;camino automático, que con un clic les escribe cómo llegar a una casilla</translation>
    </message>
    <message>
        <source>%1-students</source>
        <translation>%1-estudiantes</translation>
    </message>
    <message>
        <source>Export a Student&apos;s Copy</source>
        <translation>Exportar una copia para estudiantes</translation>
    </message>
    <message>
        <source>Pack (*.mwpack)</source>
        <translation>Paquete (*.mwpack)</translation>
    </message>
    <message>
        <source>Level (*.mwlevel)</source>
        <translation>Nivel (*.mwlevel)</translation>
    </message>
    <message>
        <source>The copy needs a name of its own: this would remove your solutions.</source>
        <translation>La copia necesita su propio nombre: así se borrarían tus soluciones.</translation>
    </message>
    <message>
        <source>The student&apos;s copy is %1.</source>
        <translation>La copia para estudiantes es %1.</translation>
    </message>
    <message>
        <source>The levels now keep their names when their titles change. Save your pack to keep that.</source>
        <translation>Ahora los niveles conservan su nombre aunque cambie su título. Guarda tu paquete para que siga así.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Each player has their own stars, programs and macros. Pick your name, or type a new one.</source>
        <translation>Cada jugador tiene sus propias estrellas, programas y macros. Elige tu nombre, o escribe uno nuevo.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your work is handed in under your name. What is it?</source>
        <translation>Tu trabajo se entrega con tu nombre. ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Choose the Folder That Your Work Goes In</source>
        <translation>Elige la carpeta donde va tu trabajo</translation>
    </message>
    <message numerus="yes">
        <source>Your work on %n level(s) is in the file %1</source>
        <translation>
            <numerusform>Tu trabajo de %n nivel está en el archivo %1</numerusform>
            <numerusform>Tu trabajo de %n niveles está en el archivo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no work on these levels yet, so nothing was written.</source>
        <translation>Todavía no tienes trabajo en estos niveles, así que no se guardó nada.</translation>
    </message>
    <message>
        <source>The file %1.mwwork holds somebody else&apos;s work, and was left alone.</source>
        <translation>El archivo %1.mwwork contiene el trabajo de otra persona, y no se tocó.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Rename Player…</source>
        <translation>&amp;Renombrar jugador…</translation>
    </message>
    <message>
        <source>Your stars, programs and macros stay yours under the new name.</source>
        <translation>Tus estrellas, programas y macros siguen siendo tuyos con el nombre nuevo.</translation>
    </message>
    <message>
        <source>&amp;Hand In My Work…</source>
        <translation>&amp;Entregar mi trabajo…</translation>
    </message>
    <message>
        <source>&amp;Bring My Work from a File…</source>
        <translation>&amp;Traer mi trabajo de un archivo…</translation>
    </message>
    <message>
        <source>Choose the File with Your Name</source>
        <translation>Elige el archivo con tu nombre</translation>
    </message>
    <message>
        <source>Work (*.mwwork)</source>
        <translation>Trabajo (*.mwwork)</translation>
    </message>
    <message>
        <source>Export a &amp;Student&apos;s Copy…</source>
        <translation>E&amp;xportar una copia para estudiantes…</translation>
    </message>
    <message>
        <source>&amp;Mark a Class…</source>
        <translation>&amp;Calificar una clase…</translation>
    </message>
    <message>
        <source>it holds neither a program nor a maze</source>
        <translation>no contiene un programa ni un laberinto</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Redo in Play</source>
        <translation>Rehacer en el modo Jugar</translation>
    </message>
    <message>
        <source>Undo in Play</source>
        <translation>Deshacer en el modo Jugar</translation>
    </message>
    <message>
        <source>T&amp;ool</source>
        <translation>&amp;Herramienta</translation>
    </message>
    <message>
        <source>T&amp;ile</source>
        <translation>Pie&amp;za</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>&amp;Simetría</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Reflejar a izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Reflejar arriba y abajo</translation>
    </message>
    <message>
        <source>Mirror Four Ways</source>
        <translation>Reflejar en cuatro direcciones</translation>
    </message>
    <message>
        <source>Half Turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter Turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy as Pictur&amp;e</source>
        <translation>Copiar como &amp;imagen</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar t&amp;odo</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Cancelar o deseleccionar</translation>
    </message>
    <message>
        <source>&amp;Lines of the Program</source>
        <translation>&amp;Líneas del programa</translation>
    </message>
    <message>
        <source>&amp;Type at the Prompt</source>
        <translation>Escribir un &amp;comando</translation>
    </message>
    <message>
        <source>&amp;Edit Line</source>
        <translation>&amp;Editar línea</translation>
    </message>
    <message>
        <source>Move Lines &amp;Up</source>
        <translation>&amp;Subir líneas</translation>
    </message>
    <message>
        <source>Move Lines &amp;Down</source>
        <translation>&amp;Bajar líneas</translation>
    </message>
    <message>
        <source>&amp;Wrap in…</source>
        <translation>&amp;Meter en…</translation>
    </message>
    <message>
        <source>&amp;Clear the Program</source>
        <translation>&amp;Vaciar el programa</translation>
    </message>
    <message>
        <source>&amp;Breakpoint</source>
        <translation>&amp;Punto de pausa</translation>
    </message>
    <message>
        <source>Continue in Python</source>
        <translation>Continuar en Python</translation>
    </message>
    <message>
        <source>program</source>
        <translation>programa</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Your program is now in %1. Change it in any editor, and press Run Again.</source>
        <translation>Tu programa está ahora en %1. Cámbialo con cualquier editor y elige Ejecutar de nuevo.</translation>
    </message>
    <message>
        <source>Run an &amp;Example</source>
        <translation>Ejecutar un e&amp;jemplo</translation>
    </message>
    <message>
        <source>Flood Fill in Python</source>
        <translation>Flood fill en Python</translation>
    </message>
    <message>
        <source>Flood Fill in C++</source>
        <translation>Flood fill en C++</translation>
    </message>
    <message>
        <source>Wall Follower in Python</source>
        <translation>Seguidor de muros en Python</translation>
    </message>
    <message>
        <source>Wall Follower in C++</source>
        <translation>Seguidor de muros en C++</translation>
    </message>
    <message>
        <source>Continue in &amp;Python…</source>
        <translation>Continuar en P&amp;ython…</translation>
    </message>
    <message>
        <source>E&amp;xternal Bots</source>
        <translation>Robots e&amp;xternos</translation>
    </message>
    <message>
        <source>&amp;Choose a Bot…</source>
        <translation>&amp;Elegir un robot…</translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation>Ejecutar de &amp;nuevo</translation>
    </message>
    <message>
        <source>Compare &amp;Bots…</source>
        <translation>&amp;Comparar robots…</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>&amp;Generate a Contest Maze…</source>
        <translation>&amp;Generar un laberinto de concurso…</translation>
    </message>
    <message>
        <source>Check the Contest R&amp;ules…</source>
        <translation>Revisar las reglas del conc&amp;urso…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Nuevo nivel</translation>
    </message>
    <message>
        <source>New from Clip&amp;board</source>
        <translation>Nuevo desde el portapape&amp;les</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a Level, Pack, Replay, Program, Maze or Your Work</source>
        <translation>Abrir un nivel, un paquete, una grabación, un programa, un laberinto o tu trabajo</translation>
    </message>
    <message>
        <source>Open a &amp;Folder of Mazes…</source>
        <translation>Abrir una carpe&amp;ta de laberintos…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save in &amp;Its Contest Format</source>
        <translation>Guardar en su &amp;formato de concurso</translation>
    </message>
    <message>
        <source>Save &amp;the Program…</source>
        <translation>Guardar el &amp;programa…</translation>
    </message>
    <message>
        <source>There is no program to save yet.</source>
        <translation>Todavía no hay ningún programa que guardar.</translation>
    </message>
    <message>
        <source>Save Program</source>
        <translation>Guardar programa</translation>
    </message>
    <message>
        <source>Program (*.bot)</source>
        <translation>Programa (*.bot)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Print Worksheets…</source>
        <translation>&amp;Imprimir fichas…</translation>
    </message>
    <message>
        <source>&amp;Make a Maze Book…</source>
        <translation>Crear &amp;un libro de laberintos…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Cerrar pestaña</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>&amp;Acerca de Mazewright</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>Acerca de Mazewright</translation>
    </message>
    <message>
        <source>Mazewright %1, on Qt %2

Edit mazes, and program a bot to solve them.

Progress and recovery copies are in %3</source>
        <translation>Mazewright %1, con Qt %2

Edita laberintos y programa un robot para que los resuelva.

El progreso y las copias de recuperación están en %3</translation>
    </message>
    <message>
        <source>The Spanish and Chinese translations were made by a language model, and no native speaker has checked them.</source>
        <translation>Las traducciones al español y al chino las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado.</translation>
    </message>
    <message>
        <source>Play the &amp;Course</source>
        <translation>Jugar el &amp;curso</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Nivel &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>Nivel &amp;anterior</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Lesson, Task and &amp;Hints…</source>
        <translation>&amp;Lección, tarea y pistas…</translation>
    </message>
    <message>
        <source>Find the &amp;Smallest Program…</source>
        <translation>&amp;Buscar el programa más corto…</translation>
    </message>
    <message>
        <source>&amp;Add a Maze to This Level</source>
        <translation>Aña&amp;dir un laberinto a este nivel</translation>
    </message>
    <message>
        <source>&amp;Remove This Maze</source>
        <translation>&amp;Quitar este laberinto</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>A macro needs at least one command.</source>
        <translation>Una macro necesita al menos un comando.</translation>
    </message>
    <message>
        <source>New Macro</source>
        <translation>Nueva macro</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Tecla</translation>
    </message>
    <message>
        <source>One word, such as zigzag</source>
        <translation>Una palabra, como zigzag</translation>
    </message>
    <message>
        <source>That key is also %1. Change one in Settings &gt; Change Keys.</source>
        <translation>Esa tecla también sirve para %1. Cambia una en Ajustes &gt; Cambiar teclas.</translation>
    </message>
    <message>
        <source>You have no macros yet.</source>
        <translation>Todavía no tienes macros.</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Macros</translation>
    </message>
    <message>
        <source>&amp;Macro</source>
        <translation>&amp;Macro</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Other macros need %1, and would be deleted with it: %2</source>
        <translation>Otras macros necesitan %1, y se borrarían con ella: %2</translation>
    </message>
    <message>
        <source>&amp;Delete Them All</source>
        <translation>&amp;Borrarlas todas</translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>&amp;Macros</translation>
    </message>
    <message>
        <source>&amp;Record a Macro</source>
        <translation>&amp;Grabar una macro</translation>
    </message>
    <message>
        <source>Macro from the &amp;Selected Lines…</source>
        <translation>Macro con las líneas &amp;seleccionadas…</translation>
    </message>
    <message>
        <source>&amp;Delete a Macro…</source>
        <translation>&amp;Borrar una macro…</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>Pil&amp;oto automático</translation>
    </message>
    <message>
        <source>By the &amp;Solver</source>
        <translation>Con el &amp;solucionador</translation>
    </message>
    <message>
        <source>By a &amp;Macro, Over and Over…</source>
        <translation>Con una &amp;macro, una y otra vez…</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Pilotar</translation>
    </message>
    <message>
        <source>By a &amp;Program File…</source>
        <translation>Con un archivo de &amp;programa…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Elige un programa</translation>
    </message>
    <message>
        <source>Commands used %1</source>
        <translation>Comandos usados: %1</translation>
    </message>
    <message>
        <source>Gems %1/%2</source>
        <translation>Gemas: %1/%2</translation>
    </message>
    <message>
        <source>Empty plates %1</source>
        <translation>Placas vacías: %1</translation>
    </message>
    <message>
        <source>Shots left %1</source>
        <translation>Disparos restantes: %1</translation>
    </message>
    <message>
        <source>Selected %1×%2</source>
        <translation>Selección: %1×%2</translation>
    </message>
    <message>
        <source>Zoom %1 %</source>
        <translation>Zoom: %1 %</translation>
    </message>
    <message>
        <source>Resize to %1 × %2</source>
        <translation>Cambiar el tamaño a %1 × %2</translation>
    </message>
    <message>
        <source>The level now allows the commands that this maze needs.</source>
        <translation>El nivel permite ahora los comandos que necesita este laberinto.</translation>
    </message>
    <message>
        <source>&amp;Generate a Maze…</source>
        <translation>Generar un la&amp;berinto…</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Laberinto</translation>
    </message>
    <message>
        <source>Start with an &amp;Empty Shape…</source>
        <translation>&amp;Empezar con una forma vacía…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Cambiar el &amp;tamaño…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>&amp;Recortar a la selección</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>&amp;Trim</source>
        <translation>&amp;Quitar márgenes</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Quitar márgenes</translation>
    </message>
    <message>
        <source>Add a &amp;Border</source>
        <translation>&amp;Añadir un borde</translation>
    </message>
    <message>
        <source>Add a border</source>
        <translation>Añadir un borde</translation>
    </message>
    <message>
        <source>Thin Walls to Bloc&amp;ks</source>
        <translation>De muros &amp;finos a bloques</translation>
    </message>
    <message>
        <source>Convert to blocks</source>
        <translation>Convertir a bloques</translation>
    </message>
    <message>
        <source>Blocks to Thin &amp;Walls</source>
        <translation>De bloques a &amp;muros finos</translation>
    </message>
    <message>
        <source>Convert to thin walls</source>
        <translation>Convertir a muros finos</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Fli&amp;p Top to Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>%1 is a student&apos;s copy, and was left out.</source>
        <translation>%1 es una copia para estudiantes, y se omitió.</translation>
    </message>
    <message>
        <source>From This &amp;Level</source>
        <translation>Con este &amp;nivel</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>&amp;Vacío</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Con &amp;archivos…</translation>
    </message>
    <message>
        <source>Choose the Levels of the Pack</source>
        <translation>Elige los niveles del paquete</translation>
    </message>
    <message>
        <source>From the &amp;Course</source>
        <translation>Con el &amp;curso</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>&amp;Añadir un nivel</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Añadir a&amp;rchivos…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>Añadir al paquete</translation>
    </message>
    <message numerus="yes">
        <source>Add %n level(s)</source>
        <translation>
            <numerusform>Añadir %n nivel</numerusform>
            <numerusform>Añadir %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Duplicate the Level</source>
        <translation>&amp;Duplicar el nivel</translation>
    </message>
    <message>
        <source>Duplicate a level</source>
        <translation>Duplicar un nivel</translation>
    </message>
    <message>
        <source>&amp;Remove the Level</source>
        <translation>&amp;Quitar el nivel</translation>
    </message>
    <message>
        <source>Move the Level &amp;Up</source>
        <translation>&amp;Subir el nivel</translation>
    </message>
    <message>
        <source>Move the Level Do&amp;wn</source>
        <translation>&amp;Bajar el nivel</translation>
    </message>
    <message>
        <source>Name This &amp;Chapter…</source>
        <translation>Nombrar este &amp;capítulo…</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>&amp;Begin a new chapter at this level</source>
        <translation>&amp;Empezar un capítulo nuevo en este nivel</translation>
    </message>
    <message>
        <source>Pack &amp;Title…</source>
        <translation>&amp;Título del paquete…</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Autor</translation>
    </message>
    <message>
        <source>New Pac&amp;k</source>
        <translation>Nuevo pa&amp;quete</translation>
    </message>
    <message>
        <source>&amp;Edit the Pack</source>
        <translation>&amp;Editar el paquete</translation>
    </message>
    <message>
        <source>Check All &amp;Levels…</source>
        <translation>&amp;Revisar todos los niveles…</translation>
    </message>
    <message>
        <source>The language will change when Mazewright is next started.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Mazewright.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Texto más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Usual Text</source>
        <translation>Texto &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>A&amp;justes</translation>
    </message>
    <message>
        <source>&amp;Dark Colours</source>
        <translation>Colores &amp;oscuros</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Menos animaciones</translation>
    </message>
    <message>
        <source>Change &amp;Keys…</source>
        <translation>&amp;Cambiar teclas…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Keys make a list</source>
        <translation>Teclas: crear lista</translation>
    </message>
    <message>
        <source>Keys move the bot</source>
        <translation>Teclas: mover robot</translation>
    </message>
    <message>
        <source>How keys drive the bot</source>
        <translation>Cómo manejan las teclas el robot</translation>
    </message>
    <message>
        <source>Make a list and then run it, or let each key move the bot at once</source>
        <translation>Haz una lista y luego ejecútala, o deja que cada tecla mueva el robot al instante</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>   Speed </source>
        <translation>   Velocidad </translation>
    </message>
    <message>
        <source> %1 a second</source>
        <translation> %1 por segundo</translation>
    </message>
    <message>
        <source> instant</source>
        <translation> al instante</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>S&amp;witch Mode</source>
        <translation>Cambiar de &amp;modo</translation>
    </message>
    <message>
        <source>Play from This &amp;Cell</source>
        <translation>Jugar desde esta &amp;casilla</translation>
    </message>
    <message>
        <source>&amp;Terminal</source>
        <translation>&amp;Terminal</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloques</translation>
    </message>
    <message>
        <source>P&amp;ython</source>
        <translation>P&amp;ython</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>Tamaño &amp;real</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Aj&amp;ustar</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Pa&amp;ntalla completa</translation>
    </message>
    <message>
        <source>Pre&amp;view of the Way</source>
        <translation>&amp;Vista previa del camino</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Best Win</source>
        <translation>&amp;Fantasma de la mejor victoria</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>Cua&amp;drícula</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Mostrar la &amp;solución</translation>
    </message>
    <message>
        <source>Show &amp;Distance from the Start</source>
        <translation>Mostrar la d&amp;istancia desde el inicio</translation>
    </message>
    <message>
        <source>Show Dead E&amp;nds</source>
        <translation>M&amp;ostrar callejones sin salida</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>L&amp;og</source>
        <translation>Re&amp;gistro</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minimapa</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>The folder in which the bot is started.</source>
        <translation>La carpeta en la que se inicia el robot.</translation>
    </message>
    <message>
        <source>The colour of the solution.</source>
        <translation>El color de la solución.</translation>
    </message>
    <message>
        <source>Make a contest maze that leads a plain flood fill far astray.</source>
        <translation>Crea un laberinto de concurso que despista mucho a un flood fill simple.</translation>
    </message>
    <message>
        <source>maze %1</source>
        <comment>inside a sentence</comment>
        <translation>el laberinto %1</translation>
    </message>
    <message>
        <source>%1 (thin wall %2)</source>
        <translation>%1 (muro fino %2)</translation>
    </message>
    <message>
        <source>column %1, %2</source>
        <translation>columna %1, %2</translation>
    </message>
    <message>
        <source>columns %1 to %2, %3</source>
        <translation>columnas de la %1 a la %2, %3</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>The bot is in row %1, column %2, facing %3. Rows count from 0 at the top, and columns from 0 at the left.</source>
        <translation>El robot está en la fila %1, columna %2, mirando %3. Las filas se cuentan desde 0 empezando por arriba, y las columnas desde 0 empezando por la izquierda.</translation>
    </message>
    <message>
        <source>The maze is large, so only the part around the bot is described.</source>
        <translation>El laberinto es grande, así que solo se describe la parte que rodea al robot.</translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>inside a sentence</comment>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>%1 That is the block &apos;%2&apos;.</source>
        <translation>%1 Es el bloque «%2».</translation>
    </message>
    <message>
        <source>a bot cannot be started: %1</source>
        <translation>no se puede iniciar un robot: %1</translation>
    </message>
    <message>
        <source>Freeze the names of the levels</source>
        <translation>Fijar los nombres de los niveles</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>That was cancelled.</source>
        <translation>Se ha cancelado.</translation>
    </message>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n comando</numerusform>
            <numerusform>%n comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) put in at line %1</source>
        <translation>
            <numerusform>%n línea añadida en la línea %1</numerusform>
            <numerusform>%n líneas añadidas en la línea %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) taken out at line %1</source>
        <translation>
            <numerusform>%n línea quitada en la línea %1</numerusform>
            <numerusform>%n líneas quitadas en la línea %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The Maze in Words</source>
        <translation>El laberinto en palabras</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The Maze &amp;in Words…</source>
        <translation>El la&amp;berinto en palabras…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button, and not the mode</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Press the Bot&apos;s &amp;Reset Button</source>
        <translation>Pulsar el botón de &amp;reinicio del robot</translation>
    </message>
    <message>
        <source>this is an SVG drawing with text in it, so its name must end in .svg</source>
        <translation>es un dibujo SVG que contiene texto, así que su nombre debe terminar en .svg</translation>
    </message>
    <message>
        <source> %3 time</source>
        <translation> %3 vez</translation>
    </message>
    <message>
        <source>repeat %3 time</source>
        <translation>repetir %3 vez</translation>
    </message>
    <message>
        <source>The bot got there</source>
        <translation>El robot llegó</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>That was the last level of this chapter!</source>
        <translation>¡Ese era el último nivel de este capítulo!</translation>
    </message>
    <message>
        <source>That was the very last level!</source>
        <translation>¡Ese era el último nivel de todos!</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Otro intento</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>Ver de nuevo</translation>
    </message>
    <message>
        <source>All My Tries</source>
        <translation>Todos mis intentos</translation>
    </message>
    <message>
        <source>In the bot&apos;s own coordinates, this cell is %1 %2</source>
        <translation>En las coordenadas del robot, esta casilla es %1 %2</translation>
    </message>
    <message>
        <source>Re&amp;vert to the Starter Code</source>
        <translation>Empe&amp;zar con el código inicial</translation>
    </message>
    <message>
        <source>Shape of &amp;cell</source>
        <translation>Forma de la &amp;casilla</translation>
    </message>
    <message>
        <source>Each shape in turn</source>
        <translation>Cada forma por turno</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>El libro</translation>
    </message>
    <message>
        <source>The new mazes</source>
        <translation>Los laberintos nuevos</translation>
    </message>
    <message>
        <source>An external bot is a program in any language that steers the bot, as it would in the micromouse simulator mms. Help &gt; Manual tells how to write one. It runs with your rights, so choose only one that you trust.</source>
        <translation>Un robot externo es un programa, en cualquier lenguaje, que guía al robot como lo haría en el simulador de micromouse mms. Ayuda &gt; Manual explica cómo escribir uno. Se ejecuta con tus permisos, así que elige solo uno en el que confíes.</translation>
    </message>
    <message>
        <source>No level has a problem.</source>
        <translation>Ningún nivel tiene problemas.</translation>
    </message>
    <message numerus="yes">
        <source>Problems were found in %n level(s). Each is marked with ✘.</source>
        <translation>
            <numerusform>Hay problemas en %n nivel. Cada uno lleva la marca ✘.</numerusform>
            <numerusform>Hay problemas en %n niveles. Cada uno lleva la marca ✘.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add your bots, and choose a folder of mazes. Each bot that you tick runs on each maze. A bot runs with your rights, so choose only those that you trust.</source>
        <translation>Añade tus robots y elige una carpeta de laberintos. Cada robot que marques recorre cada laberinto. Un robot se ejecuta con tus permisos, así que elige solo aquellos en los que confíes.</translation>
    </message>
    <message>
        <source>For an outline of words</source>
        <translation>Para una silueta de palabras</translation>
    </message>
    <message>
        <source>Each dead end that is opened makes a loop, and so another way round.</source>
        <translation>Cada callejón que se abre forma un bucle y, con él, otro camino.</translation>
    </message>
    <message>
        <source>At a crossing, one passage goes over another.</source>
        <translation>En un cruce, un pasillo pasa por encima de otro.</translation>
    </message>
    <message>
        <source>Rooms &amp;across</source>
        <translation>Salas a lo a&amp;ncho</translation>
    </message>
    <message>
        <source>Shape and size</source>
        <translation>Forma y tamaño</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Pasillos</translation>
    </message>
    <message>
        <source>Alg&amp;orithm</source>
        <translation>Al&amp;goritmo</translation>
    </message>
    <message>
        <source>Keys, gems and other items</source>
        <translation>Llaves, gemas y otros objetos</translation>
    </message>
    <message>
        <source>Also with</source>
        <translation>También con</translation>
    </message>
    <message>
        <source>This is shown above the maze.
You can write **bold**, `code` and lists.
The box on the right shows how it will look.</source>
        <translation>Esto se muestra sobre el laberinto.
Puedes escribir **negrita**, `code` y listas.
A la derecha ves cómo quedará.</translation>
    </message>
    <message>
        <source>The same seed and the same choices always give the same maze.</source>
        <translation>La misma semilla y las mismas opciones dan siempre el mismo laberinto.</translation>
    </message>
    <message>
        <source>The smallest program is often a trick. So it makes a better medal than a block limit, which should let the natural answers pass. Only a level with a block limit can have a medal.</source>
        <translation>El programa más pequeño suele ser un truco. Por eso sirve mejor de medalla que de límite de bloques, que debería admitir las respuestas naturales. Solo un nivel con límite de bloques puede tener medalla.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>the picture is damaged, or too large to be read in this format; try saving it as PNG</source>
        <translation>la imagen está dañada o es demasiado grande para leerla en este formato; prueba a guardarla como PNG</translation>
    </message>
</context>
<context>
    <name>mw::Assistant</name>
    <message>
        <source>Your program wins already. Run it!</source>
        <translation>Tu programa ya gana. ¡Ejecútalo!</translation>
    </message>
    <message>
        <source>The bot cannot go on from where your program ends.</source>
        <translation>El robot no puede seguir desde donde termina tu programa.</translation>
    </message>
    <message>
        <source>In this level, the way is yours to find. Give the bot its commands in the list.</source>
        <translation>En este nivel, el camino lo tienes que encontrar tú. Dale al robot sus comandos en la lista.</translation>
    </message>
    <message>
        <source>No route was found in time.</source>
        <translation>No se encontró un camino a tiempo.</translation>
    </message>
    <message>
        <source>The bot cannot reach %1.</source>
        <translation>El robot no puede llegar a %1.</translation>
    </message>
    <message>
        <source>The solver finds a route through one maze. This level needs one program for all of them.</source>
        <translation>El solucionador busca un camino por un solo laberinto. Este nivel necesita un mismo programa para todos.</translation>
    </message>
    <message>
        <source>The solver found no way to win from here.</source>
        <translation>El solucionador no encontró ninguna forma de ganar desde aquí.</translation>
    </message>
    <message>
        <source>Autopilot. Press any command key to take over.</source>
        <translation>Piloto automático. Pulsa la tecla de cualquier comando para tomar el control.</translation>
    </message>
</context>
<context>
    <name>mw::Tutor</name>
    <message>
        <source>Your teacher has turned hints off here.</source>
        <translation>Tu docente desactivó las pistas aquí.</translation>
    </message>
    <message>
        <source>Put your finger on the bot. Move it as the program says, one command at a time.</source>
        <translation>Pon el dedo sobre el robot. Muévelo como dice el programa, comando por comando.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Déjame pensar…</translation>
    </message>
    <message>
        <source>You are one change away from a win.</source>
        <translation>Te falta un solo cambio para ganar.</translation>
    </message>
    <message numerus="yes">
        <source>You are %n change(s) away from a win.</source>
        <translation>
            <numerusform>Te falta %n cambio para ganar.</numerusform>
            <numerusform>Te faltan %n cambios para ganar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::LiveBot</name>
    <message>
        <source>Replay of an external bot.</source>
        <translation>Grabación de un robot externo.</translation>
    </message>
    <message>
        <source>The bot did not run: %1.</source>
        <translation>El robot no se ejecutó: %1.</translation>
    </message>
    <message>
        <source>The bot fell into a pit.</source>
        <translation>El robot cayó en un hoyo.</translation>
    </message>
    <message>
        <source>The bot was stopped: its run is too long to keep.</source>
        <translation>Se detuvo al robot: su ejecución es demasiado larga para conservarla.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>The bot is silent: %1.</source>
        <translation>El robot no dice nada: %1.</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 se está ejecutando.</translation>
    </message>
    <message>
        <source>The build failed: %1.</source>
        <translation>La compilación falló: %1.</translation>
    </message>
    <message>
        <source>The bot was stopped: %1.</source>
        <translation>Se detuvo al robot: %1.</translation>
    </message>
    <message>
        <source>The bot has ended, after reaching the goal.</source>
        <translation>El robot terminó después de llegar a la meta.</translation>
    </message>
    <message>
        <source>The bot has ended without reaching a goal.</source>
        <translation>El robot terminó sin llegar a ninguna meta.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>An external bot has the maze. Stop it to play.</source>
        <translation>Un robot externo está usando el laberinto. Detenlo para jugar.</translation>
    </message>
</context>
<context>
    <name>mw::Document</name>
    <message>
        <source>%1 was changed by another program, and was left as it is. Use Export to write another file.</source>
        <translation>Otro programa cambió %1, y se dejó como está. Usa Exportar para escribir otro archivo.</translation>
    </message>
    <message>
        <source>it now holds another kind of file</source>
        <translation>ahora contiene otro tipo de archivo</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Recargar desde el disco</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>mw::Recovery</name>
    <message>
        <source>The recovery copy is not up to date, so save soon. %1</source>
        <translation>La copia de recuperación no está al día, así que guarda pronto. %1</translation>
    </message>
</context>
<context>
    <name>mw::EventLog</name>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>The log ends here, because %1 cannot be written: %2</source>
        <translation>El registro termina aquí, porque no se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>mw::Playback</name>
    <message>
        <source>The bot is running. Stop it first.</source>
        <translation>El robot está en marcha. Detenlo primero.</translation>
    </message>
    <message>
        <source>The list is empty. Add a command first.</source>
        <translation>La lista está vacía. Añade primero un comando.</translation>
    </message>
</context>
<context>
    <name>mw::Player</name>
    <message>
        <source>This level asks for your guess, so no other bot can play it.</source>
        <translation>En este nivel tienes que adivinar tú, así que ningún otro robot puede jugarlo.</translation>
    </message>
</context>
<context>
    <name>mw::PlaySession</name>
    <message>
        <source>The bot is running. Stop it first.</source>
        <translation>El robot está en marcha. Detenlo primero.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>No hay nada en marcha.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play from %1</source>
        <translation>Jugar desde %1</translation>
    </message>
    <message>
        <source>Guess %1</source>
        <translation>Responder %1</translation>
    </message>
    <message>
        <source>That maze cannot be shown now.</source>
        <translation>Ese laberinto no se puede mostrar ahora.</translation>
    </message>
    <message numerus="yes">
        <source>Run %n command(s)</source>
        <translation>
            <numerusform>Ejecutar %n comando</numerusform>
            <numerusform>Ejecutar %n comandos</numerusform>
        </translation>
    </message>
    <message>
        <source>This win took several runs, and they do not join into one.</source>
        <translation>Esta victoria necesitó varias ejecuciones, y no se pueden unir en una sola.</translation>
    </message>
</context>
<context>
    <name>mw::Replayer</name>
    <message>
        <source>The replay is damaged at move %1: %2</source>
        <translation>La grabación está dañada en el movimiento %1: %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This is a replay. Take over to play on from here.</source>
        <translation>Esto es una grabación. Toma el control para seguir jugando desde aquí.</translation>
    </message>
</context>
<context>
    <name>mw::Profile</name>
    <message>
        <source>There is already a player called %1 here. Choose another name.</source>
        <translation>Aquí ya hay alguien que se llama %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be renamed.</source>
        <translation>No se puede cambiar el nombre de la carpeta %1.</translation>
    </message>
</context>
<context>
    <name>mw::QueueKeeper</name>
    <message>
        <source>Your program was not stored. %1</source>
        <translation>Tu programa no se guardó. %1</translation>
    </message>
</context>
<context>
    <name>mw::Referee</name>
    <message>
        <source>Your program could not be brought over to the changed level. %1</source>
        <translation>No se pudo pasar tu programa al nivel modificado. %1</translation>
    </message>
    <message>
        <source>No single run wins</source>
        <translation>No se gana en una sola ejecución</translation>
    </message>
    <message>
        <source>Shortest way %1</source>
        <translation>Camino más corto: %1</translation>
    </message>
    <message>
        <source>Best known way %1</source>
        <translation>Mejor camino conocido: %1</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n command(s). Only a win from the start earns stars.</source>
        <translation>
            <numerusform>Ganaste con %n comando. Solo da estrellas una victoria desde el inicio.</numerusform>
            <numerusform>Ganaste con %n comandos. Solo da estrellas una victoria desde el inicio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot won in %n command(s). That earns no stars.</source>
        <translation>
            <numerusform>El piloto automático ganó con %n comando. Eso no da estrellas.</numerusform>
            <numerusform>El piloto automático ganó con %n comandos. Eso no da estrellas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::Listing</name>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>look here</source>
        <translation>mira aquí</translation>
    </message>
    <message>
        <source>fell here</source>
        <translation>cayó aquí</translation>
    </message>
    <message>
        <source>bumped here</source>
        <translation>chocó aquí</translation>
    </message>
    <message>
        <source>stopped here</source>
        <translation>se detuvo aquí</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>nunca se usa</translation>
    </message>
    <message>
        <source>never runs</source>
        <translation>nunca se ejecuta</translation>
    </message>
</context>
<context>
    <name>mw::ProgramEditor</name>
    <message>
        <source>Select a line of an &apos;if&apos; first.</source>
        <translation>Primero selecciona una línea de un «si».</translation>
    </message>
    <message>
        <source>No block is open.</source>
        <translation>No hay ningún bloque abierto.</translation>
    </message>
    <message>
        <source>This goes into an &apos;if&apos; or a &apos;while&apos;. Add one of those first.</source>
        <translation>Esto va dentro de un «si» o de un «mientras». Añade primero uno de ellos.</translation>
    </message>
    <message>
        <source>This takes the place of a number. Add a block that has one first.</source>
        <translation>Esto va en el lugar de un número. Añade primero un bloque que tenga uno.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>mw::Actions</name>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
</context>
<context>
    <name>mw::Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>mw::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Making the maze…</source>
        <translation>Creando el laberinto…</translation>
    </message>
</context>
<context>
    <name>mw::SourceView</name>
    <message>
        <source>The file, with the maze that was read laid over it</source>
        <translation>El archivo, con el laberinto leído encima</translation>
    </message>
</context>
<context>
    <name>mw::Editor</name>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The %1</source>
        <translation>La pieza «%1»</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Click or press Enter to put it down; Esc cancels.</source>
        <translation>Haz clic o pulsa Enter para colocarlo; Esc cancela.</translation>
    </message>
    <message>
        <source>Move with the arrows, and press Enter to finish.</source>
        <translation>Muévete con las flechas y pulsa Enter para terminar.</translation>
    </message>
</context>
<context>
    <name>mw::MazeStrip</name>
    <message>
        <source>Results in each maze</source>
        <translation>Resultados en cada laberinto</translation>
    </message>
    <message>
        <source>Maze %1: %2</source>
        <translation>Laberinto %1: %2</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
</context>
<context>
    <name>mw::WinCard</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s).</source>
        <translation>
            <numerusform>%n estrella.</numerusform>
            <numerusform>%n estrellas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::BlockPalette</name>
    <message>
        <source>Blocks to add</source>
        <translation>Bloques para añadir</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>Añadiendo %1</translation>
    </message>
</context>
<context>
    <name>mw::LineList</name>
    <message>
        <source>Click to make a run pause at this line</source>
        <translation>Haz clic para que la ejecución se pause en esta línea</translation>
    </message>
    <message>
        <source>This line has no number, name or condition to change.</source>
        <translation>Esta línea no tiene ningún número, nombre o condición que cambiar.</translation>
    </message>
    <message>
        <source>The block itself</source>
        <translation>El propio bloque</translation>
    </message>
</context>
<context>
    <name>mw::PartPicker</name>
    <message>
        <source>Change this part</source>
        <translation>Cambiar esta parte</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Rub out a digit</source>
        <translation>Borrar una cifra</translation>
    </message>
    <message>
        <source>That number is too big for the bot.</source>
        <translation>Ese número es demasiado grande para el robot.</translation>
    </message>
</context>
<context>
    <name>mw::ProgramPane</name>
    <message>
        <source>Wrap in…</source>
        <translation>Meter en…</translation>
    </message>
    <message>
        <source>Put the selected lines, or all of them, inside a loop or an if</source>
        <translation>Mete las líneas seleccionadas, o todas, en un bucle o en un «si»</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Delete the whole program. Undo brings it back.</source>
        <translation>Borra todo el programa. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete the selected line, or drag a line here</source>
        <translation>Borra la línea seleccionada, o arrastra una línea aquí</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Línea %1: %2.</translation>
    </message>
    <message>
        <source>line 1, </source>
        <translation>línea 1, </translation>
    </message>
    <message>
        <source>This level allows no loop and no &apos;if&apos;.</source>
        <translation>Este nivel no permite bucles ni «si».</translation>
    </message>
    <message>
        <source>Put the selected lines inside</source>
        <translation>Meter las líneas seleccionadas en</translation>
    </message>
    <message>
        <source>Put all the lines inside</source>
        <translation>Meter todas las líneas en</translation>
    </message>
</context>
<context>
    <name>mw::Prompt</name>
    <message>
        <source>Command prompt</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>Press / to type</source>
        <translation>Pulsa / para escribir</translation>
    </message>
</context>
<context>
    <name>mw::QueueModel</name>
    <message>
        <source>inside line %1</source>
        <translation>dentro de la línea %1</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>punto de pausa</translation>
    </message>
</context>
<context>
    <name>mw::Brief</name>
    <message>
        <source>Hint %1: %2</source>
        <translation>Pista %1: %2</translation>
    </message>
    <message>
        <source>Hide the Lesson</source>
        <translation>Ocultar la lección</translation>
    </message>
    <message>
        <source>Show the Lesson</source>
        <translation>Mostrar la lección</translation>
    </message>
</context>
<context>
    <name>mw::DiskWatcher</name>
    <message>
        <source>%1 is gone from the disk. Save to keep it.</source>
        <translation>%1 ya no está en el disco. Guarda para conservarlo.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>Otro programa cambió %1.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar el mío</translation>
    </message>
    <message>
        <source>The file on disk can no longer be opened, so save to keep this copy. %1</source>
        <translation>El archivo del disco ya no se puede abrir, así que guarda para conservar esta copia. %1</translation>
    </message>
    <message>
        <source>Reloaded, as it changed on disk. Undo in Edit brings the old one back.</source>
        <translation>Se recargó porque cambió en el disco. Deshacer, en el modo Editar, recupera el anterior.</translation>
    </message>
</context>
<context>
    <name>mw::Tab</name>
    <message>
        <source>Mazes of this level</source>
        <translation>Laberintos de este nivel</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>This level has changed since you played it. Your program is still here.</source>
        <translation>Este nivel cambió desde que lo jugaste. Tu programa sigue aquí.</translation>
    </message>
    <message>
        <source>This draft cannot be played: %1.</source>
        <translation>Este borrador no se puede jugar: %1.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Without a block limit, only the first maze is played.</source>
        <translation>Sin un límite de bloques, solo se juega el primer laberinto.</translation>
    </message>
    <message>
        <source>You are trying the level from %1. Restart puts the bot back on the start.</source>
        <translation>Estás probando el nivel desde %1. Reiniciar devuelve el robot al inicio.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>*This was the lesson of level %1.*</source>
        <translation>*Esta fue la lección del nivel %1.*</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>The bot has reached a flag! Make a new list that goes on from there.</source>
        <translation>¡El robot llegó a una bandera! Haz una lista nueva que siga desde ahí.</translation>
    </message>
    <message>
        <source>That is your guess. Run the program to find out!</source>
        <translation>Esa es tu respuesta. ¡Ejecuta el programa para ver si aciertas!</translation>
    </message>
    <message>
        <source>Shall the bot find the way to that square by itself? That counts as help.</source>
        <translation>¿Quieres que el robot busque solo el camino hasta esa casilla? Eso cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Find the Way</source>
        <translation>Buscar el camino</translation>
    </message>
    <message>
        <source>Tell Me More</source>
        <translation>Dime más</translation>
    </message>
    <message>
        <source>Do It for Me</source>
        <translation>Hazlo por mí</translation>
    </message>
    <message>
        <source>You have another unfinished program for this level.</source>
        <translation>Tienes otro programa sin terminar para este nivel.</translation>
    </message>
    <message>
        <source>Show That One</source>
        <translation>Mostrar ese</translation>
    </message>
    <message>
        <source>Delete That One</source>
        <translation>Borrar ese</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Permitir %1</translation>
    </message>
    <message>
        <source>This level does not allow %1.</source>
        <translation>Este nivel no permite %1.</translation>
    </message>
    <message>
        <source>The level can no longer be won from here.</source>
        <translation>Desde aquí ya no se puede ganar el nivel.</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Step(s)</source>
        <translation>
            <numerusform>Deshacer %n paso</numerusform>
            <numerusform>Deshacer %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Maze %1. %2</source>
        <translation>Laberinto %1. %2</translation>
    </message>
    <message>
        <source>What the bot did in this run stays done, and its commands count, unless you take it back.</source>
        <translation>Lo que hizo el robot en esta ejecución queda hecho, y sus comandos cuentan, a menos que la deshagas.</translation>
    </message>
    <message>
        <source>You stopped the bot, so it went back to its last flag, or to the start.</source>
        <translation>Detuviste el robot, así que volvió a su última bandera, o al inicio.</translation>
    </message>
    <message>
        <source>Bring My List Back</source>
        <translation>Recuperar mi lista</translation>
    </message>
    <message>
        <source>Take the Run Back</source>
        <translation>Deshacer la ejecución</translation>
    </message>
    <message>
        <source>The Bot menu can describe the maze in words.</source>
        <translation>El menú Robot puede describir el laberinto con palabras.</translation>
    </message>
</context>
<context>
    <name>mw::Workspace</name>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>Volver a leer el archivo</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>The pasted maze</source>
        <translation>El laberinto pegado</translation>
    </message>
    <message>
        <source>This file holds the work of %1. Do you want to bring it to this computer, and play on as %1?

A teacher who wants to mark it chooses Class &gt; Mark a Class instead.</source>
        <translation>Este archivo contiene el trabajo de %1. ¿Quieres traerlo a este equipo y seguir jugando como %1?

Si eres docente y quieres calificarlo, elige Clase &gt; Calificar una clase.</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>&amp;Seguir jugando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>You are playing as %1, and your work on %n level(s) is here.</source>
        <translation>
            <numerusform>Juegas como %1, y tu trabajo de %n nivel ya está aquí.</numerusform>
            <numerusform>Juegas como %1, y tu trabajo de %n niveles ya está aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is open in a tab, so it was not replaced. Choose another name.</source>
        <translation>%1 está abierto en una pestaña, así que no se reemplazó. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>Otro programa cambió %1.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Pack (*.mwpack)</source>
        <translation>Paquete (*.mwpack)</translation>
    </message>
    <message>
        <source>Level (*.mwlevel)</source>
        <translation>Nivel (*.mwlevel)</translation>
    </message>
    <message>
        <source>%1 was left as it is, because its format cannot hold %2. Save keeps all of it as a level.</source>
        <translation>%1 se dejó como está, porque su formato no puede contener %2. Guardar lo conserva todo como un nivel.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>Your program for %1 cannot be stored. %2</source>
        <translation>No se puede guardar tu programa de %1. %2</translation>
    </message>
    <message>
        <source>&amp;Close Anyway</source>
        <translation>&amp;Cerrar de todos modos</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Quieres guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Grabación</translation>
    </message>
</context>
<context>
    <name>mw::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
</context>
<context>
    <name>mw::MainWindow</name>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>External Bot</source>
        <translation>Robot externo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>End Rec&amp;ording</source>
        <translation>Terminar de &amp;grabar</translation>
    </message>
    <message>
        <source>Rec&amp;ord</source>
        <translation>&amp;Grabar</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>The Course</source>
        <translation>El curso</translation>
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
        <translation>Primeros movimientos</translation>
    </message>
    <message>
        <source>First Steps</source>
        <extracomment>first-steps</extracomment>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>The orange bot wants to get to the green star. It does only what you tell it.

Click the arrow buttons, or press the arrow keys, to make a list of moves. Then click **Run**.</source>
        <extracomment>first-steps</extracomment>
        <translation>El robot naranja quiere llegar a la estrella verde. Solo hace lo que tú le dices.

Haz clic en los botones con flechas, o pulsa las flechas del teclado, para hacer una lista de movimientos. Luego haz clic en **Ejecutar**.</translation>
    </message>
    <message>
        <source>Go right two times, down two times, and right one more time.</source>
        <extracomment>first-steps</extracomment>
        <translation>Ve dos veces a la derecha, baja dos veces y ve una vez más a la derecha.</translation>
    </message>
    <message>
        <source>Each move takes the bot one square. The list needs five moves.</source>
        <extracomment>first-steps</extracomment>
        <translation>Con cada movimiento, el robot avanza una casilla. La lista necesita cinco movimientos.</translation>
    </message>
    <message>
        <source>Corners</source>
        <extracomment>corners</extracomment>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>The dotted line shows where your list leads. The shortest way earns three stars.</source>
        <extracomment>corners</extracomment>
        <translation>La línea de puntos muestra adónde lleva tu lista. El camino más corto gana tres estrellas.</translation>
    </message>
    <message>
        <source>The way along the bottom is longer. Start by going right.</source>
        <extracomment>corners</extracomment>
        <translation>El camino de abajo es más largo. Empieza yendo a la derecha.</translation>
    </message>
    <message>
        <source>Second Thoughts</source>
        <extracomment>second-thoughts</extracomment>
        <translation>Pensándolo mejor</translation>
    </message>
    <message>
        <source>Only one way gets through. If you add a wrong move, click Delete to take it away.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>Solo un camino llega al final. Si añades un movimiento equivocado, haz clic en Borrar para quitarlo.</translation>
    </message>
    <message>
        <source>Start at the star, and follow the path backwards with your finger.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>Empieza en la estrella y sigue el camino hacia atrás con el dedo.</translation>
    </message>
    <message>
        <source>The bot must first go right, and then up.</source>
        <extracomment>second-thoughts</extracomment>
        <translation>El robot tiene que ir primero a la derecha, y luego subir.</translation>
    </message>
    <message>
        <source>Half Done</source>
        <extracomment>half-done</extracomment>
        <translation>A medio hacer</translation>
    </message>
    <message>
        <source>Somebody began this list. Add the moves that are missing at the end.</source>
        <extracomment>half-done</extracomment>
        <translation>Alguien empezó esta lista. Añade los movimientos que faltan al final.</translation>
    </message>
    <message>
        <source>Look where the dotted line ends. Go on from there.</source>
        <extracomment>half-done</extracomment>
        <translation>Mira dónde termina la línea de puntos. Sigue desde ahí.</translation>
    </message>
    <message>
        <source>One Wrong Move</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>Un paso en falso</translation>
    </message>
    <message>
        <source>A mistake in a list is called a **bug**. Run the list first, and watch where the bot goes wrong.

To fix a line, click it and then click **Delete**. A new move goes where the orange mark is.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>Un error en una lista se llama **bug**. Primero ejecuta la lista y mira dónde se equivoca el robot.

Para corregir una línea, haz clic en ella y luego en **Borrar**. Los movimientos nuevos van donde está la señal naranja.</translation>
    </message>
    <message>
        <source>One move in this list is wrong. Find it, and put it right.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>Un movimiento de esta lista está mal. Encuéntralo y corrígelo.</translation>
    </message>
    <message>
        <source>The bot does well until it gets to the bottom.</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>El robot va bien hasta que llega abajo.</translation>
    </message>
    <message>
        <source>One line says moveLeft. Does the bot ever need to go left?</source>
        <extracomment>one-wrong-move</extracomment>
        <translation>Una línea dice «ir a la izquierda» (moveLeft). ¿Necesita el robot ir a la izquierda alguna vez?</translation>
    </message>
    <message>
        <source>Where Will It Stop?</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>¿Dónde se detendrá?</translation>
    </message>
    <message>
        <source>Now you be the bot! There is no star and no dotted line. Read the list from top to bottom, and move your finger one square for each line.</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>¡Ahora el robot eres tú! No hay estrella ni línea de puntos. Lee la lista de arriba abajo, y mueve el dedo una casilla por cada línea.</translation>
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
        <translation>¿Dónde se detendrá el robot? Haz clic en esa casilla. Luego haz clic en Ejecutar.</translation>
    </message>
    <message>
        <source>Count the moves to the right first. Then count down and up.</source>
        <extracomment>where-will-it-stop</extracomment>
        <translation>Cuenta primero los movimientos a la derecha. Luego cuenta los que bajan y los que suben.</translation>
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
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Say It Once</source>
        <extracomment>say-it-once</extracomment>
        <translation>Dilo una vez</translation>
    </message>
    <message>
        <source>A **loop** does the same thing many times. `repeat 6` does the lines between `{` and `}` six times.

A list with loops is called a **program**. Each move and each loop in it is one **block**. This program has only 2 blocks, and it gives the bot 6 commands.</source>
        <extracomment>say-it-once</extracomment>
        <translation>Un **bucle** hace lo mismo muchas veces. `repeat 6` («repetir 6 veces») hace seis veces las líneas que hay entre `{` y `}`.

Una lista con bucles se llama **programa**. Cada movimiento y cada bucle es un **bloque**. Este programa tiene solo 2 bloques, y le da al robot 6 comandos.</translation>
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
        <translation>Haz clic en Ejecutar y mira qué línea se ilumina mientras el robot se mueve.</translation>
    </message>
    <message>
        <source>Again and Again</source>
        <extracomment>again-and-again</extracomment>
        <translation>Una y otra vez</translation>
    </message>
    <message>
        <source>Click repeat, and then go right. Click the number in the loop to change it. Use only 2 blocks.</source>
        <extracomment>again-and-again</extracomment>
        <translation>Haz clic en «repetir» y luego en «ir a la derecha». Haz clic en el número del bucle para cambiarlo. Usa solo 2 bloques.</translation>
    </message>
    <message>
        <source>Count the steps from the bot to the star.</source>
        <extracomment>again-and-again</extracomment>
        <translation>Cuenta los pasos que hay del robot a la estrella.</translation>
    </message>
    <message>
        <source>The move must be inside the loop, between { and }.</source>
        <extracomment>again-and-again</extracomment>
        <translation>El movimiento tiene que estar dentro del bucle, entre { y }.</translation>
    </message>
    <message>
        <source>Three Sides</source>
        <extracomment>three-sides</extracomment>
        <translation>Tres lados</translation>
    </message>
    <message>
        <source>Use three loops, one after the other. To get out of a loop, click the line where it ends. Do not fall into the black pits!</source>
        <extracomment>three-sides</extracomment>
        <translation>Usa tres bucles, uno detrás de otro. Para salir de un bucle, haz clic en la línea donde termina. ¡No te caigas en los hoyos negros!</translation>
    </message>
    <message>
        <source>You need one loop for each side: right, then down, then left.</source>
        <extracomment>three-sides</extracomment>
        <translation>Necesitas un bucle para cada lado: a la derecha, luego abajo y luego a la izquierda.</translation>
    </message>
    <message>
        <source>Before you add the next loop, click the end of the last one. The orange mark must be below it.</source>
        <extracomment>three-sides</extracomment>
        <translation>Antes de añadir el siguiente bucle, haz clic en el final del anterior. La señal naranja tiene que quedar debajo.</translation>
    </message>
    <message>
        <source>If a loop has landed inside another one, drag it out.</source>
        <extracomment>three-sides</extracomment>
        <translation>Si un bucle quedó dentro de otro, arrástralo fuera.</translation>
    </message>
    <message>
        <source>Two at a Time</source>
        <extracomment>two-at-a-time</extracomment>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>A loop can hold more than one line. The bot does **all** the lines inside, from top to bottom, and then it starts again.

Here it goes up, right, up, right, and so on.</source>
        <extracomment>two-at-a-time</extracomment>
        <translation>Un bucle puede tener más de una línea. El robot hace **todas** las líneas de dentro, de arriba abajo, y luego vuelve a empezar.

Aquí va arriba, derecha, arriba, derecha, y así sigue.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <extracomment>staircase</extracomment>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Find the piece that comes again and again, and put all of it in one loop.</source>
        <extracomment>staircase</extracomment>
        <translation>Busca la parte que se repite una y otra vez, y ponla entera en un bucle.</translation>
    </message>
    <message>
        <source>Each stair takes two moves.</source>
        <extracomment>staircase</extracomment>
        <translation>Cada escalón necesita dos movimientos.</translation>
    </message>
    <message>
        <source>Go right and then down. How many stairs are there?</source>
        <extracomment>staircase</extracomment>
        <translation>Ve a la derecha y luego baja. ¿Cuántos escalones hay?</translation>
    </message>
    <message>
        <source>Not Far Enough</source>
        <extracomment>not-far-enough</extracomment>
        <translation>Se queda corto</translation>
    </message>
    <message>
        <source>This program does not get to the star. Change one thing in it.</source>
        <extracomment>not-far-enough</extracomment>
        <translation>Este programa no llega a la estrella. Cámbiale una sola cosa.</translation>
    </message>
    <message>
        <source>The moves are right. Count the stairs.</source>
        <extracomment>not-far-enough</extracomment>
        <translation>Los movimientos están bien. Cuenta los escalones.</translation>
    </message>
    <message>
        <source>Far Too Long</source>
        <extracomment>far-too-long</extracomment>
        <translation>Demasiado largo</translation>
    </message>
    <message>
        <source>This list wins, but it has 12 blocks. Win with 5. You can click Clear to start with an empty list.</source>
        <extracomment>far-too-long</extracomment>
        <translation>Esta lista gana, pero tiene 12 bloques. Gana con 5. Puedes hacer clic en Vaciar para empezar con una lista vacía.</translation>
    </message>
    <message>
        <source>Read the list out loud. After how many lines does it start to sound the same?</source>
        <extracomment>far-too-long</extracomment>
        <translation>Lee la lista en voz alta. ¿Después de cuántas líneas empieza a sonar igual?</translation>
    </message>
    <message>
        <source>The first four lines come three times.</source>
        <extracomment>far-too-long</extracomment>
        <translation>Las cuatro primeras líneas aparecen tres veces.</translation>
    </message>
    <message>
        <source>Count Along</source>
        <extracomment>count-along</extracomment>
        <translation>Cuenta conmigo</translation>
    </message>
    <message>
        <source>Finish the first loop before you go on. It takes the bot 3 squares right and 3 squares down.</source>
        <extracomment>count-along</extracomment>
        <translation>Termina el primer bucle antes de seguir. Lleva al robot 3 casillas a la derecha y 3 casillas hacia abajo.</translation>
    </message>
    <message>
        <source>Battlements</source>
        <extracomment>battlements</extracomment>
        <translation>Almenas</translation>
    </message>
    <message>
        <source>A loop can hold other loops. Each time the outer loop goes round, the inner loops run all the way through.</source>
        <extracomment>battlements</extracomment>
        <translation>Un bucle puede tener otros bucles dentro. En cada vuelta del bucle de fuera, los bucles de dentro se ejecutan completos.</translation>
    </message>
    <message>
        <source>Each big stair goes across and then down. Count the steps of one stair, and then count the stairs.</source>
        <extracomment>battlements</extracomment>
        <translation>Cada escalón grande va hacia un lado y luego baja. Cuenta los pasos de un escalón, y luego cuenta los escalones.</translation>
    </message>
    <message>
        <source>One stair is three steps right and two steps down.</source>
        <extracomment>battlements</extracomment>
        <translation>Un escalón son tres pasos a la derecha y dos pasos hacia abajo.</translation>
    </message>
    <message>
        <source>Put one whole stair inside repeat 3.</source>
        <extracomment>battlements</extracomment>
        <translation>Pon un escalón entero dentro de «repetir 3 veces».</translation>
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
        <translation>Al volante</translation>
    </message>
    <message>
        <source>The Driver&apos;s Seat</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>En el asiento del piloto</translation>
    </message>
    <message>
        <source>Now the bot steers like a car. `forward` goes one square the way that the bot is facing.

`turnLeft` and `turnRight` turn it **on the spot**. Left and right are the bot&apos;s own left and right, not yours.</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>Ahora el robot se mueve como un automóvil. Con `forward` («avanzar»), va una casilla hacia donde está mirando.

Con `turnLeft` y `turnRight`, gira a la izquierda o a la derecha **sin cambiar de casilla**. Son la izquierda y la derecha del robot, no las tuyas.</translation>
    </message>
    <message>
        <source>Click Run, and watch the bot turn. Step runs one line at a time.</source>
        <extracomment>the-drivers-seat</extracomment>
        <translation>Haz clic en Ejecutar y mira cómo gira el robot. El botón Paso ejecuta las líneas de una en una.</translation>
    </message>
    <message>
        <source>Turning</source>
        <extracomment>turning</extracomment>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Drive to the star. After each turn, the bot still has to go forward.</source>
        <extracomment>turning</extracomment>
        <translation>Lleva el robot hasta la estrella. Después de cada giro, todavía tiene que avanzar.</translation>
    </message>
    <message>
        <source>Both corners are right turns.</source>
        <extracomment>turning</extracomment>
        <translation>En las dos esquinas hay que girar a la derecha.</translation>
    </message>
    <message>
        <source>Whose Left?</source>
        <extracomment>whose-left</extracomment>
        <translation>¿La izquierda de quién?</translation>
    </message>
    <message>
        <source>The bot turns the wrong way at one corner. Fix that line.</source>
        <extracomment>whose-left</extracomment>
        <translation>El robot gira hacia el lado equivocado en una esquina. Corrige esa línea.</translation>
    </message>
    <message>
        <source>Think of yourself sitting in the bot as it drives down the screen. Which of your hands points to the open way?</source>
        <extracomment>whose-left</extracomment>
        <translation>Imagina que vas dentro del robot mientras baja por la pantalla. ¿Cuál de tus manos señala el camino libre?</translation>
    </message>
    <message>
        <source>Turns Cost Too</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>Girar también cuesta</translation>
    </message>
    <message>
        <source>Every move and every turn counts as a command, even inside a loop. There are two ways to the star. For three stars, take the one with fewer commands.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>Cada movimiento y cada giro cuenta como un comando, incluso dentro de un bucle. Hay dos caminos a la estrella. Para conseguir tres estrellas, elige el que necesita menos comandos.</translation>
    </message>
    <message>
        <source>The zigzag has more turns, and the way along the bottom has more steps. Count both.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>El zigzag tiene más giros, y el camino de abajo tiene más pasos. Cuenta los dos.</translation>
    </message>
    <message>
        <source>One way takes 15 commands, and the other takes 16.</source>
        <extracomment>turns-cost-too</extracomment>
        <translation>Un camino necesita 15 comandos, y el otro 16.</translation>
    </message>
    <message>
        <source>Dizzy</source>
        <extracomment>dizzy</extracomment>
        <translation>¡Qué mareo!</translation>
    </message>
    <message>
        <source>A turn does not move the bot. Only the five forward lines do.</source>
        <extracomment>dizzy</extracomment>
        <translation>Un giro no cambia al robot de casilla. Solo lo hacen las cinco líneas de «avanzar».</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <extracomment>zigzag</extracomment>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>This loop climbs the first stair, and then goes wrong. Add the one line that is missing.</source>
        <extracomment>zigzag</extracomment>
        <translation>Este bucle sube el primer escalón, y luego se equivoca. Añade la única línea que falta.</translation>
    </message>
    <message>
        <source>At the end of the loop, the bot must face the same way as at the start.</source>
        <extracomment>zigzag</extracomment>
        <translation>Al final del bucle, el robot tiene que mirar hacia el mismo lado que al principio.</translation>
    </message>
    <message>
        <source>Add a turn as the last line inside the loop.</source>
        <extracomment>zigzag</extracomment>
        <translation>Añade un giro como última línea dentro del bucle.</translation>
    </message>
    <message>
        <source>What is missing here?</source>
        <extracomment>zigzag</extracomment>
        <translation>¿Qué falta aquí?</translation>
    </message>
    <message>
        <source>Round the Square</source>
        <extracomment>round-the-square</extracomment>
        <translation>La vuelta al cuadrado</translation>
    </message>
    <message>
        <source>There is no star here. Walk over all three gems to pick them up and win. Each side of the square is the same.</source>
        <extracomment>round-the-square</extracomment>
        <translation>Aquí no hay estrella. Pasa por encima de las tres gemas para recogerlas y ganar. Todos los lados del cuadrado son iguales.</translation>
    </message>
    <message>
        <source>One side is five steps forward and then a right turn.</source>
        <extracomment>round-the-square</extracomment>
        <translation>Un lado son cinco pasos adelante y luego un giro a la derecha.</translation>
    </message>
    <message>
        <source>Put one side inside a loop.</source>
        <extracomment>round-the-square</extracomment>
        <translation>Pon un lado dentro de un bucle.</translation>
    </message>
    <message>
        <source>Flags</source>
        <extracomment>saved-by-the-flag
----------
checkpoint
----------
flag-to-flag</extracomment>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Saved by the Flag</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>Salvado por la bandera</translation>
    </message>
    <message>
        <source>**Here is a new rule.** From now on, running a plain list can **use it up**.

A **flag** saves your place. After a run, the bot goes back to the last flag that it touched, and you make a new list from there.

If a run goes wrong, click **Bring My List Back**.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>**Hay una regla nueva.** A partir de ahora, una lista sencilla puede **gastarse** al ejecutarla.

Una **bandera** guarda tu lugar. Después de una ejecución, el robot vuelve a la última bandera que tocó, y tú haces una lista nueva desde ahí.

Si una ejecución sale mal, haz clic en **Recuperar mi lista**.</translation>
    </message>
    <message>
        <source>First click Run, and the bot walks to the flag. Then make a new list that goes from the flag to the star.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>Primero haz clic en Ejecutar, y el robot caminará hasta la bandera. Luego haz una lista nueva que vaya de la bandera a la estrella.</translation>
    </message>
    <message>
        <source>Your new list starts where the bot is now, at the flag.</source>
        <extracomment>saved-by-the-flag</extracomment>
        <translation>Tu lista nueva empieza donde está ahora el robot, en la bandera.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <extracomment>checkpoint</extracomment>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>Go from flag to flag. After each run, the bot waits for you at the last flag that it touched.</source>
        <extracomment>checkpoint</extracomment>
        <translation>Ve de bandera en bandera. Después de cada ejecución, el robot te espera en la última bandera que tocó.</translation>
    </message>
    <message>
        <source>Make a list that ends on the first flag, and run it.</source>
        <extracomment>checkpoint</extracomment>
        <translation>Haz una lista que termine en la primera bandera, y ejecútala.</translation>
    </message>
    <message>
        <source>For three stars, end each list right on a flag or on the star.</source>
        <extracomment>checkpoint</extracomment>
        <translation>Para conseguir tres estrellas, termina cada lista justo en una bandera o en la estrella.</translation>
    </message>
    <message>
        <source>Flag to Flag</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>De bandera en bandera</translation>
    </message>
    <message>
        <source>It is a long way, with pits on both sides. If the bot falls, click Bring My List Back, so that the fall does not cost you a star.</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>Es un camino largo, con hoyos a los dos lados. Si el robot se cae, haz clic en Recuperar mi lista, para que la caída no te cueste una estrella.</translation>
    </message>
    <message>
        <source>Take one flag at a time.</source>
        <extracomment>flag-to-flag</extracomment>
        <translation>Ve a las banderas de una en una.</translation>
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
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Ready, Aim, Fire</source>
        <extracomment>ready-aim-fire</extracomment>
        <translation>Preparados, apunten, fuego</translation>
    </message>
    <message>
        <source>Yellow walls can be broken. `shoot` fires the way that the bot is facing, and breaks the first yellow wall that it hits.

The bot faces the way of its last move.

A broken wall stays broken for your next run, unless you take the run back.</source>
        <extracomment>ready-aim-fire</extracomment>
        <translation>Los muros amarillos se pueden romper. `shoot` («disparar») lanza un disparo hacia donde mira el robot, y rompe el primer muro amarillo que encuentra.

El robot mira hacia donde se movió por última vez.

Un muro roto sigue roto en tu siguiente ejecución, a menos que deshagas la ejecución.</translation>
    </message>
    <message>
        <source>Take Aim</source>
        <extracomment>take-aim</extracomment>
        <translation>Apunta bien</translation>
    </message>
    <message>
        <source>Shoot each yellow wall when the bot is facing it.</source>
        <extracomment>take-aim</extracomment>
        <translation>Dispara a cada muro amarillo cuando el robot lo esté mirando.</translation>
    </message>
    <message>
        <source>The bot faces the first wall already.</source>
        <extracomment>take-aim</extracomment>
        <translation>El robot ya está mirando el primer muro.</translation>
    </message>
    <message>
        <source>After the last corner, go left once. Then the bot faces the second wall.</source>
        <extracomment>take-aim</extracomment>
        <translation>Después de la última esquina, ve una vez a la izquierda. Así el robot mira el segundo muro.</translation>
    </message>
    <message>
        <source>Bump to Turn</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>Choca para girar</translation>
    </message>
    <message>
        <source>A move into a wall does not hurt. The bot stays where it is, but turns to face that way. That is how you aim.</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>Chocar con un muro no hace daño. El robot se queda donde está, pero gira para mirar hacia ese lado. Así es como se apunta.</translation>
    </message>
    <message>
        <source>At the first corner, go down to bump into the yellow wall. Then shoot, and go down again.</source>
        <extracomment>bump-to-turn</extracomment>
        <translation>En la primera esquina, baja para chocar con el muro amarillo. Luego dispara y vuelve a bajar.</translation>
    </message>
    <message>
        <source>From Afar</source>
        <extracomment>from-afar</extracomment>
        <translation>Desde lejos</translation>
    </message>
    <message>
        <source>Shots fly a long way. Shoot while you are facing a yellow wall, and you will not need to bump into it.</source>
        <extracomment>from-afar</extracomment>
        <translation>Los disparos llegan muy lejos. Dispara mientras miras un muro amarillo, y no tendrás que chocar con él.</translation>
    </message>
    <message>
        <source>Compare the ways to the star. Each yellow wall costs one more command.</source>
        <extracomment>from-afar</extracomment>
        <translation>Compara los caminos a la estrella. Cada muro amarillo cuesta un comando más.</translation>
    </message>
    <message>
        <source>One Shot</source>
        <extracomment>one-shot</extracomment>
        <translation>Un solo disparo</translation>
    </message>
    <message>
        <source>You have only one shot. Which wall is worth it?</source>
        <extracomment>one-shot</extracomment>
        <translation>Solo tienes un disparo. ¿Qué muro vale la pena?</translation>
    </message>
    <message>
        <source>Look for a way that has just one yellow wall on it.</source>
        <extracomment>one-shot</extracomment>
        <translation>Busca un camino que tenga un solo muro amarillo.</translation>
    </message>
    <message>
        <source>If you waste the shot, click Undo to get it back.</source>
        <extracomment>one-shot</extracomment>
        <translation>Si malgastas el disparo, haz clic en Deshacer para recuperarlo.</translation>
    </message>
    <message>
        <source>Short of Ammo</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>Poca munición</translation>
    </message>
    <message>
        <source>You have three shots, and there are many walls. Count before you fire.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>Tienes tres disparos, y hay muchos muros. Cuenta antes de disparar.</translation>
    </message>
    <message>
        <source>Follow each way to the star with your finger, and count its yellow walls.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>Sigue con el dedo cada camino a la estrella, y cuenta sus muros amarillos.</translation>
    </message>
    <message>
        <source>For three stars, shoot when the bot already faces the wall. A bump to aim costs one more command.</source>
        <extracomment>short-of-ammo</extracomment>
        <translation>Para conseguir tres estrellas, dispara cuando el robot ya esté mirando el muro. Chocar para apuntar cuesta un comando más.</translation>
    </message>
    <message>
        <source>Demolition</source>
        <extracomment>demolition</extracomment>
        <translation>Demolición</translation>
    </message>
    <message>
        <source>This level has a block limit, so your program stays after each run. Shoot and step, over and over.</source>
        <extracomment>demolition</extracomment>
        <translation>Este nivel tiene un límite de bloques, así que tu programa se queda después de cada ejecución. Dispara y da un paso, una y otra vez.</translation>
    </message>
    <message>
        <source>A shot that hits nothing does no harm here.</source>
        <extracomment>demolition</extracomment>
        <translation>Aquí no pasa nada si un disparo no da en ningún muro.</translation>
    </message>
    <message>
        <source>Put one shot and one step inside a loop.</source>
        <extracomment>demolition</extracomment>
        <translation>Pon un disparo y un paso dentro de un bucle.</translation>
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
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Hop</source>
        <extracomment>hop</extracomment>
        <translation>Un saltito</translation>
    </message>
    <message>
        <source>`jump` takes the bot over **one** pit, to the square behind it.

The bot must stand right in front of the pit, and face it. With no pit there, a jump does nothing.</source>
        <extracomment>hop</extracomment>
        <translation>Con `jump` («saltar»), el robot pasa por encima de **un** hoyo, hasta la casilla de detrás.

El robot tiene que estar justo delante del hoyo, y mirarlo. Si no hay hoyo, el salto no hace nada.</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>Cuidado con el hoyo</translation>
    </message>
    <message>
        <source>Step up to each pit, and jump over it.</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>Acércate a cada hoyo y sáltalo.</translation>
    </message>
    <message>
        <source>The bot faces the way of its last move, so walk up to the pit first.</source>
        <extracomment>mind-the-gap</extracomment>
        <translation>El robot mira hacia donde se movió por última vez, así que primero camina hasta el hoyo.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <extracomment>stepping-stones</extracomment>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>A jump goes the way that the bot last moved. Sometimes you must step away and come back, to face a pit.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>El salto va hacia donde el robot se movió por última vez. A veces tienes que alejarte y volver, para quedar mirando un hoyo.</translation>
    </message>
    <message>
        <source>Two pits in a row are too far to jump. Look for the single ones.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>Dos hoyos seguidos son demasiado para un salto. Busca los que están solos.</translation>
    </message>
    <message>
        <source>To face a pit, step away from it, and then step back towards it.</source>
        <extracomment>stepping-stones</extracomment>
        <translation>Para mirar un hoyo, aléjate un paso y luego vuelve hacia él.</translation>
    </message>
    <message>
        <source>Hurdles</source>
        <extracomment>hurdles</extracomment>
        <translation>Carrera de obstáculos</translation>
    </message>
    <message>
        <source>The same hurdle comes five times. Use a loop.</source>
        <extracomment>hurdles</extracomment>
        <translation>El mismo obstáculo aparece cinco veces. Usa un bucle.</translation>
    </message>
    <message>
        <source>For each hurdle, the bot takes one step and then jumps.</source>
        <extracomment>hurdles</extracomment>
        <translation>En cada obstáculo, el robot da un paso y luego salta.</translation>
    </message>
    <message>
        <source>Over the Pit</source>
        <extracomment>over-the-pit</extracomment>
        <translation>Por encima del hoyo</translation>
    </message>
    <message>
        <source>Shots fly over pits. Clear the place where you will land before you jump.</source>
        <extracomment>over-the-pit</extracomment>
        <translation>Los disparos vuelan por encima de los hoyos. Antes de saltar, despeja el lugar donde vas a aterrizar.</translation>
    </message>
    <message>
        <source>Stand in front of the pit, shoot, and then jump.</source>
        <extracomment>over-the-pit</extracomment>
        <translation>Ponte delante del hoyo, dispara y luego salta.</translation>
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
        <translation>Gemas y llaves</translation>
    </message>
    <message>
        <source>Treasure First</source>
        <extracomment>treasure-first</extracomment>
        <translation>Primero el tesoro</translation>
    </message>
    <message>
        <source>The bot picks things up by walking over them.

The star counts only when the bot has **every gem**. A **key** opens every door of its colour.

What the bot has picked up stays picked up for your next run.</source>
        <extracomment>treasure-first</extracomment>
        <translation>El robot recoge las cosas al pasar por encima de ellas.

La estrella solo cuenta cuando el robot tiene **todas las gemas**. Una **llave** abre todas las puertas de su color.

El robot conserva lo que recogió para tu siguiente ejecución.</translation>
    </message>
    <message>
        <source>Gems</source>
        <extracomment>gems</extracomment>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>Pick up every gem, and then go to the star.</source>
        <extracomment>gems</extracomment>
        <translation>Recoge todas las gemas y luego ve a la estrella.</translation>
    </message>
    <message>
        <source>Get the gem on the left first, so that you do not have to come back.</source>
        <extracomment>gems</extracomment>
        <translation>Recoge primero la gema de la izquierda, para no tener que volver.</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>El gran rodeo</translation>
    </message>
    <message>
        <source>There is no star here, so the last gem wins. Find one trip that passes every gem.</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>Aquí no hay estrella, así que se gana con la última gema. Busca un recorrido que pase por todas las gemas.</translation>
    </message>
    <message>
        <source>Try to make one trip that never goes over the same squares twice.</source>
        <extracomment>the-long-way-round</extracomment>
        <translation>Intenta hacer un recorrido que nunca pase dos veces por las mismas casillas.</translation>
    </message>
    <message>
        <source>Red Key</source>
        <extracomment>red-key</extracomment>
        <translation>La llave roja</translation>
    </message>
    <message>
        <source>Get the key, and the door opens.</source>
        <extracomment>red-key</extracomment>
        <translation>Recoge la llave, y la puerta se abrirá.</translation>
    </message>
    <message>
        <source>The key is up on the left. The door is up on the right.</source>
        <extracomment>red-key</extracomment>
        <translation>La llave está arriba a la izquierda. La puerta está arriba a la derecha.</translation>
    </message>
    <message>
        <source>Lock after Lock</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>Puerta tras puerta</translation>
    </message>
    <message>
        <source>Most of these keys lie behind doors. Work backwards from the star.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>Casi todas estas llaves están detrás de puertas. Piensa hacia atrás, desde la estrella.</translation>
    </message>
    <message>
        <source>Only the red key can be reached at first.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>Al principio solo se puede llegar a la llave roja.</translation>
    </message>
    <message>
        <source>The order is red, blue, purple.</source>
        <extracomment>lock-after-lock</extracomment>
        <translation>El orden es roja, azul, morada.</translation>
    </message>
    <message>
        <source>Key or Cannon</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>Llave o cañón</translation>
    </message>
    <message>
        <source>You can get past each door with its key, or go another way and shoot. You have two shots. Which way is the shortest?</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>Puedes pasar cada puerta con su llave, o ir por otro lado y disparar. Tienes dos disparos. ¿Qué camino es el más corto?</translation>
    </message>
    <message>
        <source>Count the commands of each way. A shot counts as a command too.</source>
        <extracomment>key-or-cannon</extracomment>
        <translation>Cuenta los comandos de cada camino. Un disparo también cuenta como un comando.</translation>
    </message>
    <message>
        <source>The Works</source>
        <extracomment>the-works</extracomment>
        <translation>Un poco de todo</translation>
    </message>
    <message>
        <source>Here is everything so far, and the bot steers like a car again. Get both gems before you go to the star.</source>
        <extracomment>the-works</extracomment>
        <translation>Aquí está todo lo que has visto, y el robot vuelve a moverse como un automóvil. Recoge las dos gemas antes de ir a la estrella.</translation>
    </message>
    <message>
        <source>You have only two shots, so plan where to use them.</source>
        <extracomment>the-works</extracomment>
        <translation>Solo tienes dos disparos, así que planea dónde usarlos.</translation>
    </message>
    <message>
        <source>The shortest way does not need the key.</source>
        <extracomment>the-works</extracomment>
        <translation>El camino más corto no necesita la llave.</translation>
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
        <translation>Por siempre</translation>
    </message>
    <message>
        <source>No Counting</source>
        <extracomment>no-counting</extracomment>
        <translation>Sin contar</translation>
    </message>
    <message>
        <source>From now on, **one program must win every maze** of a level. The mazes are different, so counting steps will not work.

`forever` is a loop with no number. It goes round until the bot wins.</source>
        <extracomment>no-counting</extracomment>
        <translation>A partir de ahora, **un mismo programa tiene que ganar todos los laberintos** de un nivel. Los laberintos son distintos, así que contar pasos no sirve.

`forever` («por siempre») es un bucle sin número. Da vueltas hasta que el robot gana.</translation>
    </message>
    <message>
        <source>Click Run. The small pictures show the same program in each maze.</source>
        <extracomment>no-counting</extracomment>
        <translation>Haz clic en Ejecutar. Las imágenes pequeñas muestran el mismo programa en cada laberinto.</translation>
    </message>
    <message>
        <source>Win both mazes with one program.</source>
        <extracomment>forever</extracomment>
        <translation>Gana los dos laberintos con un mismo programa.</translation>
    </message>
    <message>
        <source>Put one move inside forever.</source>
        <extracomment>forever</extracomment>
        <translation>Pon un movimiento dentro de «por siempre».</translation>
    </message>
    <message>
        <source>Bumps Are Free</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>Chocar es gratis</translation>
    </message>
    <message>
        <source>A bump into a wall does no harm. Find two moves that work for every bend.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>Chocar con un muro no hace daño. Busca dos movimientos que sirvan para todas las curvas.</translation>
    </message>
    <message>
        <source>The way only ever goes right or down.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>El camino solo va a la derecha o hacia abajo.</translation>
    </message>
    <message>
        <source>Try both, over and over.</source>
        <extracomment>bumps-are-free</extracomment>
        <translation>Prueba los dos, una y otra vez.</translation>
    </message>
    <message>
        <source>The Wrong Way Round</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>The bot falls at once. Both moves are needed, so what is wrong?</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>El robot se cae enseguida. Los dos movimientos hacen falta, así que ¿qué está mal?</translation>
    </message>
    <message>
        <source>Which way must the very first step go?</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>¿Hacia dónde tiene que ir el primer paso?</translation>
    </message>
    <message>
        <source>You can drag a line up or down to move it.</source>
        <extracomment>the-wrong-way-round</extracomment>
        <translation>Puedes arrastrar una línea hacia arriba o hacia abajo para moverla.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <extracomment>tunnel</extracomment>
        <translation>El túnel</translation>
    </message>
    <message>
        <source>Dig through to the star. You have as many shots as you like.</source>
        <extracomment>tunnel</extracomment>
        <translation>Cava hasta la estrella. Tienes todos los disparos que quieras.</translation>
    </message>
    <message>
        <source>Shoot before every step, even when there is no wall.</source>
        <extracomment>tunnel</extracomment>
        <translation>Dispara antes de cada paso, aunque no haya muro.</translation>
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
        <translation>Si</translation>
    </message>
    <message>
        <source>Look Before You Step</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>Mira antes de pisar</translation>
    </message>
    <message>
        <source>The bot can ask questions. `if pitAhead` asks: is there a pit right in front of me?

If the answer is yes (**true**), the bot does the lines inside. If it is no (**false**), the bot skips them. A question like this is also called a **condition**.</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>El robot puede hacer preguntas. `if pitAhead` («si hoyo delante») pregunta: ¿tengo un hoyo justo delante?

Si la respuesta es sí (**verdadero**), el robot hace las líneas de dentro. Si es no (**falso**), no las hace. Una pregunta así también se llama **condición**.</translation>
    </message>
    <message>
        <source>Click Run. Beside the if, you can see each answer: true or false.</source>
        <extracomment>look-before-you-step</extracomment>
        <translation>Haz clic en Ejecutar. Al lado del «si» puedes ver cada respuesta: verdadero o falso.</translation>
    </message>
    <message>
        <source>Look First</source>
        <extracomment>look-first</extracomment>
        <translation>Primero mira</translation>
    </message>
    <message>
        <source>Go forward, and turn right where there is a path to the right. Click the question in an if to change it.</source>
        <extracomment>look-first</extracomment>
        <translation>Avanza, y gira a la derecha donde haya un camino a la derecha. Haz clic en la pregunta de un «si» para cambiarla.</translation>
    </message>
    <message>
        <source>Put an &apos;if&apos; inside a &apos;forever&apos; loop.</source>
        <extracomment>look-first</extracomment>
        <translation>Pon un «si» dentro de un bucle «por siempre».</translation>
    </message>
    <message>
        <source>Only the turn goes inside the &apos;if&apos;. Click the end of the &apos;if&apos;, and add the step forward there.</source>
        <extracomment>look-first</extracomment>
        <translation>Solo el giro va dentro del «si». Haz clic en el final del «si» y añade ahí «avanzar».</translation>
    </message>
    <message>
        <source>The Wrong Question</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>La pregunta equivocada</translation>
    </message>
    <message>
        <source>The bot asks the wrong question. Click the question to change it.</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>El robot hace la pregunta equivocada. Haz clic en la pregunta para cambiarla.</translation>
    </message>
    <message>
        <source>The bot turns left. So on which side should it look for a path?</source>
        <extracomment>the-wrong-question</extracomment>
        <translation>El robot gira a la izquierda. Entonces, ¿en qué lado debería buscar un camino?</translation>
    </message>
    <message>
        <source>Side Streets</source>
        <extracomment>side-streets</extracomment>
        <translation>Calles laterales</translation>
    </message>
    <message>
        <source>Each street ends in a pit. Turn into the side street before you get there.</source>
        <extracomment>side-streets</extracomment>
        <translation>Cada calle termina en un hoyo. Gira hacia la calle lateral antes de llegar a él.</translation>
    </message>
    <message>
        <source>Take every path that leads off to the left.</source>
        <extracomment>side-streets</extracomment>
        <translation>Toma todos los caminos que salen hacia la izquierda.</translation>
    </message>
    <message>
        <source>Only the turn goes inside the &apos;if&apos;. Click the end of the &apos;if&apos; before you add the step forward.</source>
        <extracomment>side-streets</extracomment>
        <translation>Solo el giro va dentro del «si». Haz clic en el final del «si» antes de añadir «avanzar».</translation>
    </message>
    <message>
        <source>True or False</source>
        <extracomment>true-or-false</extracomment>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>The bot takes seven steps in all. It turns only when a pit is right in front of it.</source>
        <extracomment>true-or-false</extracomment>
        <translation>El robot da siete pasos en total. Solo gira cuando tiene un hoyo justo delante.</translation>
    </message>
    <message>
        <source>Save Your Shots</source>
        <extracomment>save-your-shots</extracomment>
        <translation>Ahorra disparos</translation>
    </message>
    <message>
        <source>Go right and down, over and over. There is one shot for each yellow wall, so shoot only when one is in front.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>Ve a la derecha y baja, una y otra vez. Hay un disparo para cada muro amarillo, así que dispara solo cuando tengas uno delante.</translation>
    </message>
    <message>
        <source>After a move down, the bot faces down, even if it bumped.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>Después de «bajar», el robot mira hacia abajo, aunque haya chocado.</translation>
    </message>
    <message>
        <source>Ask &apos;yellow wall ahead&apos;. In the Terminal, it is called breakableAhead.</source>
        <extracomment>save-your-shots</extracomment>
        <translation>Pregunta «muro amarillo», que mira si hay uno delante. En la Terminal se llama breakableAhead.</translation>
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
        <translation>Si no</translation>
    </message>
    <message>
        <source>One or the Other</source>
        <extracomment>one-or-the-other</extracomment>
        <translation>Lo uno o lo otro</translation>
    </message>
    <message>
        <source>`else` says what to do when the answer is **false**.

The bot does the lines after `if`, or the lines after `else`, but never both. Here it goes up if it can, and otherwise it goes right.</source>
        <extracomment>one-or-the-other</extracomment>
        <translation>`else` («si no») dice qué hacer cuando la respuesta es **falsa**.

El robot hace las líneas que siguen a `if`, o las que siguen a `else`, pero nunca las dos partes. Aquí sube si puede, y si no, va a la derecha.</translation>
    </message>
    <message>
        <source>This or That</source>
        <extracomment>this-or-that</extracomment>
        <translation>Esto o aquello</translation>
    </message>
    <message>
        <source>Go right if you can. If you cannot, go down. Do this over and over. To put a move into the &apos;else&apos;, click the &apos;else&apos; first.</source>
        <extracomment>this-or-that</extracomment>
        <translation>Ve a la derecha si puedes. Si no puedes, baja. Hazlo una y otra vez. Para poner un movimiento en el «si no», primero haz clic en el «si no».</translation>
    </message>
    <message>
        <source>Put an &apos;if … else&apos; inside a &apos;forever&apos; loop.</source>
        <extracomment>this-or-that</extracomment>
        <translation>Pon un «si … si no» dentro de un bucle «por siempre».</translation>
    </message>
    <message>
        <source>The question is &apos;can go right&apos;. In the Terminal, it is called canMoveRight.</source>
        <extracomment>this-or-that</extracomment>
        <translation>La pregunta es «puede ir a la der.». En la Terminal se llama canMoveRight.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>leapfrog</extracomment>
        <translation>Salto de rana</translation>
    </message>
    <message>
        <source>If there is a pit in front, jump. If not, go right. Do this over and over.</source>
        <extracomment>leapfrog</extracomment>
        <translation>Si hay un hoyo delante, salta. Si no, ve a la derecha. Hazlo una y otra vez.</translation>
    </message>
    <message>
        <source>Ask before every move, because one pit can come right after another.</source>
        <extracomment>leapfrog</extracomment>
        <translation>Pregunta antes de cada movimiento, porque un hoyo puede venir justo después de otro.</translation>
    </message>
    <message>
        <source>If you forgot the loop, click Wrap in… and choose &apos;forever&apos;.</source>
        <extracomment>leapfrog</extracomment>
        <translation>Si olvidaste el bucle, haz clic en Meter en… y elige «por siempre».</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <extracomment>back-to-front</extracomment>
        <translation>El mundo al revés</translation>
    </message>
    <message>
        <source>This bot spins when it should walk, and walks when it should turn. Fix it.</source>
        <extracomment>back-to-front</extracomment>
        <translation>Este robot gira cuando debería caminar, y camina cuando debería girar. Arréglalo.</translation>
    </message>
    <message>
        <source>Read it out loud: if there is a path ahead, turn left. Is that what you want?</source>
        <extracomment>back-to-front</extracomment>
        <translation>Léelo en voz alta: si el frente está libre, girar a la izquierda. ¿Es eso lo que quieres?</translation>
    </message>
    <message>
        <source>Swap the two commands. You can drag them.</source>
        <extracomment>back-to-front</extracomment>
        <translation>Intercambia los dos comandos. Puedes arrastrarlos.</translation>
    </message>
    <message>
        <source>Three Choices</source>
        <extracomment>three-choices</extracomment>
        <translation>Tres opciones</translation>
    </message>
    <message>
        <source>`else if` asks another question when the first answer is false. The bot does only the **first** choice whose answer is true.

To add a choice to your own `if`, click the small **▾** on its line.</source>
        <extracomment>three-choices</extracomment>
        <translation>`else if` («si no, si») hace otra pregunta cuando la primera respuesta es falsa. El robot solo hace la **primera** opción cuya respuesta es verdadera.

Para añadir una opción a tu propio `if`, haz clic en el pequeño **▾** de su línea.</translation>
    </message>
    <message>
        <source>Left or Right</source>
        <extracomment>left-or-right</extracomment>
        <translation>Izquierda o derecha</translation>
    </message>
    <message>
        <source>Go forward if you can. At a corner, find out which way the path goes on.</source>
        <extracomment>left-or-right</extracomment>
        <translation>Avanza si puedes. En cada esquina, averigua hacia dónde sigue el camino.</translation>
    </message>
    <message>
        <source>There are three choices: forward, turn left and turn right.</source>
        <extracomment>left-or-right</extracomment>
        <translation>Hay tres opciones: avanzar, girar a la izquierda y girar a la derecha.</translation>
    </message>
    <message>
        <source>Ask &apos;path ahead&apos; first, and then &apos;path left&apos;.</source>
        <extracomment>left-or-right</extracomment>
        <translation>Pregunta primero «frente libre», y luego «izquierda libre».</translation>
    </message>
    <message>
        <source>Spiral Stair</source>
        <extracomment>spiral-stair</extracomment>
        <translation>Escalera de caracol</translation>
    </message>
    <message>
        <source>Jump over a pit. Shoot a yellow wall. Go forward on a path. If none of these is in front, turn right. Do this over and over.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>Si hay un hoyo, salta. Si hay un muro amarillo, dispara. Si hay camino, avanza. Si no hay nada de eso delante, gira a la derecha. Hazlo una y otra vez.</translation>
    </message>
    <message>
        <source>Use one &apos;if&apos;, with an &apos;else if&apos; for each further question.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>Usa un «si», con un «si no, si» para cada una de las demás preguntas.</translation>
    </message>
    <message>
        <source>The right turn goes in the &apos;else&apos; at the end.</source>
        <extracomment>spiral-stair</extracomment>
        <translation>El giro a la derecha va en el «si no» del final.</translation>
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
        <translation>Mientras</translation>
    </message>
    <message>
        <source>Up to the Edge</source>
        <extracomment>up-to-the-edge</extracomment>
        <translation>Hasta el borde</translation>
    </message>
    <message>
        <source>`while` is a loop with a question. It goes round **as long as** the answer is true.

When the answer is false, the loop ends, and the program goes on with the next line.</source>
        <extracomment>up-to-the-edge</extracomment>
        <translation>`while` («mientras») es un bucle con una pregunta. Da vueltas **mientras** la respuesta sea verdadera.

Cuando la respuesta es falsa, el bucle termina y el programa sigue con la línea siguiente.</translation>
    </message>
    <message>
        <source>While the Way Is Clear</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>Mientras haya camino</translation>
    </message>
    <message>
        <source>Go right as long as you can. Then go down to the star.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>Ve a la derecha mientras puedas. Luego baja hasta la estrella.</translation>
    </message>
    <message>
        <source>The moves down come after the loop, and not inside it.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>Los movimientos hacia abajo van después del bucle, y no dentro.</translation>
    </message>
    <message>
        <source>Click the end of the loop before you add them, or drag them out of it.</source>
        <extracomment>while-the-way-is-clear</extracomment>
        <translation>Haz clic en el final del bucle antes de añadirlos, o arrástralos fuera de él.</translation>
    </message>
    <message>
        <source>Only Once</source>
        <extracomment>only-once</extracomment>
        <translation>Solo una vez</translation>
    </message>
    <message>
        <source>The bot takes just one step before it turns. It should walk all the way to the edge.</source>
        <extracomment>only-once</extracomment>
        <translation>El robot da un solo paso antes de girar. Debería caminar hasta el borde.</translation>
    </message>
    <message>
        <source>An &apos;if&apos; asks only once. A &apos;while&apos; asks again and again.</source>
        <extracomment>only-once</extracomment>
        <translation>Un «si» pregunta solo una vez. Un «mientras» pregunta una y otra vez.</translation>
    </message>
    <message>
        <source>Click the small ▾ on the first line to change what kind of block it is.</source>
        <extracomment>only-once</extracomment>
        <translation>Haz clic en el pequeño ▾ de la primera línea para cambiar el tipo de bloque.</translation>
    </message>
    <message>
        <source>To the Brink</source>
        <extracomment>to-the-brink</extracomment>
        <translation>Al borde del abismo</translation>
    </message>
    <message>
        <source>Walk to the edge, and then turn right. Use a loop to do that for each side. The sides have different lengths.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>Camina hasta el borde y luego gira a la derecha. Usa un bucle para hacerlo en cada lado. Los lados no miden lo mismo.</translation>
    </message>
    <message>
        <source>One side is a &apos;while&apos; loop and then a turn.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>Un lado es un bucle «mientras» y luego un giro.</translation>
    </message>
    <message>
        <source>Put one side inside a &apos;repeat&apos;. The first maze has five sides.</source>
        <extracomment>to-the-brink</extracomment>
        <translation>Pon un lado dentro de un «repetir». El primer laberinto tiene cinco lados.</translation>
    </message>
    <message>
        <source>Edge to Edge</source>
        <extracomment>edge-to-edge</extracomment>
        <translation>De borde a borde</translation>
    </message>
    <message>
        <source>Each &apos;while&apos; stops on the square just before a pit.</source>
        <extracomment>edge-to-edge</extracomment>
        <translation>Cada «mientras» se detiene en la casilla que está justo antes de un hoyo.</translation>
    </message>
    <message>
        <source>Thick Walls</source>
        <extracomment>thick-walls</extracomment>
        <translation>Muros gruesos</translation>
    </message>
    <message>
        <source>`not` changes true to false, and false to true. `while not pathRight` goes on **until** there is a path to the right.

To add it, click the question and choose **not**.</source>
        <extracomment>thick-walls</extracomment>
        <translation>`not` («no») cambia verdadero por falso, y falso por verdadero. `while not pathRight` sigue **hasta que** haya un camino a la derecha.

Para añadirlo, haz clic en la pregunta y elige **no**.</translation>
    </message>
    <message>
        <source>Shoot only when a yellow wall is in front. Go on until there is a path to the right, and then follow it.</source>
        <extracomment>thick-walls</extracomment>
        <translation>Dispara solo cuando haya un muro amarillo delante. Sigue hasta que haya un camino a la derecha, y luego ve por él.</translation>
    </message>
    <message>
        <source>Before each step, shoot if a yellow wall is in front.</source>
        <extracomment>thick-walls</extracomment>
        <translation>Antes de cada paso, dispara si hay un muro amarillo delante.</translation>
    </message>
    <message>
        <source>Put that, and the step, inside &apos;while not path right&apos;. Then turn, and walk to the star.</source>
        <extracomment>thick-walls</extracomment>
        <translation>Pon eso, y el paso, dentro de «mientras no derecha libre». Luego gira y camina hasta la estrella.</translation>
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
        <translation>Y, o</translation>
    </message>
    <message>
        <source>Either Side</source>
        <extracomment>either-side</extracomment>
        <translation>A un lado o al otro</translation>
    </message>
    <message>
        <source>Two questions can be joined into one.

`or` is true when **at least one** answer is true. `and` is true only when **both** are.

This bot walks on while there is a path on its left **or** on its right. Each `and` and each `or` counts as one block.</source>
        <extracomment>either-side</extracomment>
        <translation>Dos preguntas se pueden unir en una.

`or` («o») da verdadero cuando **al menos una** respuesta es verdadera. `and` («y») solo da verdadero cuando lo son **las dos**.

Este robot sigue caminando mientras hay un camino a su izquierda **o** a su derecha. Cada `and` y cada `or` cuenta como un bloque.</translation>
    </message>
    <message>
        <source>And or Or?</source>
        <extracomment>and-or-or</extracomment>
        <translation>¿«Y» u «o»?</translation>
    </message>
    <message>
        <source>The bot should walk on until there is no path on either side, and then jump. It stops too soon.</source>
        <extracomment>and-or-or</extracomment>
        <translation>El robot debería caminar hasta que no haya camino a ningún lado, y entonces saltar. Se detiene demasiado pronto.</translation>
    </message>
    <message>
        <source>With &apos;and&apos;, the bot needs a path on both sides to go on.</source>
        <extracomment>and-or-or</extracomment>
        <translation>Con «y», el robot necesita un camino a los dos lados para seguir.</translation>
    </message>
    <message>
        <source>Click the word &apos;and&apos; to change it.</source>
        <extracomment>and-or-or</extracomment>
        <translation>Haz clic en la palabra «y» para cambiarla.</translation>
    </message>
    <message>
        <source>Both Must Be True</source>
        <extracomment>both-must-be-true</extracomment>
        <translation>Las dos a la vez</translation>
    </message>
    <message>
        <source>The bot faces right, so its right side is the bottom row. It stops as soon as one answer is false.</source>
        <extracomment>both-must-be-true</extracomment>
        <translation>El robot mira a la derecha, así que su lado derecho es la fila de abajo. Se detiene en cuanto una respuesta es falsa.</translation>
    </message>
    <message>
        <source>Two Kinds of Trouble</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>Dos tipos de problemas</translation>
    </message>
    <message>
        <source>`atGoal` asks if the bot is on the star. So `while not atGoal` means: go round until I win.

To join two questions, click the first one and choose **or**.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>`atGoal` («en la meta») pregunta si el robot está en la estrella. Así que `while not atGoal` significa: da vueltas hasta ganar.

Para unir dos preguntas, haz clic en la primera y elige **o**.</translation>
    </message>
    <message>
        <source>Go forward until you win. There is no &apos;if&apos; here, so use a second &apos;while&apos; to turn right at a pit or at a yellow wall.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>Avanza hasta ganar. Aquí no hay «si», así que usa un segundo «mientras» para girar a la derecha ante un hoyo o un muro amarillo.</translation>
    </message>
    <message>
        <source>Inside &apos;while not at the goal&apos;, you need one more &apos;while&apos;, and a step forward.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>Dentro de «mientras no en la meta», necesitas otro «mientras» y un paso adelante.</translation>
    </message>
    <message>
        <source>The inner loop turns right while &apos;pit ahead&apos; or &apos;yellow wall ahead&apos;.</source>
        <extracomment>two-kinds-of-trouble</extracomment>
        <translation>El bucle de dentro gira a la derecha mientras «hoyo delante» o «muro amarillo».</translation>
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
        <translation>Tus propios comandos</translation>
    </message>
    <message>
        <source>A New Word</source>
        <extracomment>a-new-word</extracomment>
        <translation>Una palabra nueva</translation>
    </message>
    <message>
        <source>You can teach the bot a new command. `def` is short for **define**. It gives a **name** to some lines. That alone does not run them.

The bot does those lines each time it meets the name. This is a **call**.</source>
        <extracomment>a-new-word</extracomment>
        <translation>Puedes enseñarle al robot un comando nuevo. `def` es la forma corta de **definir**. Les pone un **nombre** a unas líneas. Solo con eso, todavía no se ejecutan.

El robot hace esas líneas cada vez que encuentra el nombre. Eso es una **llamada**.</translation>
    </message>
    <message>
        <source>Name It</source>
        <extracomment>name-it</extracomment>
        <translation>Ponle nombre</translation>
    </message>
    <message>
        <source>The same three moves come four times. Click define, and add those moves. Then click below the define, and use its name as a command.</source>
        <extracomment>name-it</extracomment>
        <translation>Los mismos tres movimientos aparecen cuatro veces. Haz clic en «definir» y añade esos movimientos. Luego haz clic debajo del «definir» y usa su nombre como un comando.</translation>
    </message>
    <message>
        <source>The piece that comes again and again is right, down, right.</source>
        <extracomment>name-it</extracomment>
        <translation>La parte que se repite una y otra vez es derecha, abajo, derecha.</translation>
    </message>
    <message>
        <source>In the middle there is one deeper stair. Write its three moves by themselves.</source>
        <extracomment>name-it</extracomment>
        <translation>En el medio hay un escalón más hondo. Escribe sus tres movimientos aparte.</translation>
    </message>
    <message>
        <source>Fix It Once</source>
        <extracomment>fix-it-once</extracomment>
        <translation>Arréglalo una vez</translation>
    </message>
    <message>
        <source>The bot goes wrong in the same way at every dip. One change fixes them all.</source>
        <extracomment>fix-it-once</extracomment>
        <translation>El robot se equivoca de la misma forma en cada bache. Un solo cambio los arregla todos.</translation>
    </message>
    <message>
        <source>The bug is inside the define.</source>
        <extracomment>fix-it-once</extracomment>
        <translation>El error está dentro del «definir».</translation>
    </message>
    <message>
        <source>How many steps right does one dip need?</source>
        <extracomment>fix-it-once</extracomment>
        <translation>¿Cuántos pasos a la derecha necesita un bache?</translation>
    </message>
    <message>
        <source>Follow the Call</source>
        <extracomment>follow-the-call</extracomment>
        <translation>Sigue la llamada</translation>
    </message>
    <message>
        <source>The lines inside the define do not run at the start. Begin with the first line below it.</source>
        <extracomment>follow-the-call</extracomment>
        <translation>Las líneas de dentro del «definir» no se ejecutan al principio. Empieza por la primera línea que hay debajo de él.</translation>
    </message>
    <message>
        <source>At each call, do the lines of the define. Then come back, and go on.</source>
        <extracomment>follow-the-call</extracomment>
        <translation>En cada llamada, haz las líneas del «definir». Luego vuelve y sigue.</translation>
    </message>
    <message>
        <source>Say It Again</source>
        <extracomment>say-it-again</extracomment>
        <translation>Dilo otra vez</translation>
    </message>
    <message>
        <source>This list wins with 18 blocks. Give a name to the piece that comes four times, and win with 12 or fewer.</source>
        <extracomment>say-it-again</extracomment>
        <translation>Esta lista gana con 18 bloques. Ponle nombre a la parte que aparece cuatro veces, y gana con 12 o menos.</translation>
    </message>
    <message>
        <source>The piece is one shot and three steps forward.</source>
        <extracomment>say-it-again</extracomment>
        <translation>Esa parte es un disparo y tres pasos adelante.</translation>
    </message>
    <message>
        <source>Names in Names</source>
        <extracomment>names-in-names</extracomment>
        <translation>Nombres dentro de nombres</translation>
    </message>
    <message>
        <source>One of your commands can call another. Finish bigStep: it should go down two stairs, and then three steps right.</source>
        <extracomment>names-in-names</extracomment>
        <translation>Uno de tus comandos puede llamar a otro. Termina bigStep: tiene que bajar dos escalones y luego dar tres pasos a la derecha.</translation>
    </message>
    <message>
        <source>It needs one more stair, and then three moves.</source>
        <extracomment>names-in-names</extracomment>
        <translation>Necesita un escalón más (stair), y luego tres movimientos.</translation>
    </message>
    <message>
        <source>Add the rest here.</source>
        <extracomment>names-in-names</extracomment>
        <translation>Añade aquí el resto.</translation>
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
        <translation>Contar</translation>
    </message>
    <message>
        <source>Keeping Count</source>
        <extracomment>keeping-count</extracomment>
        <translation>Llevar la cuenta</translation>
    </message>
    <message>
        <source>A **variable** is a name that remembers a number. `steps = 0` sets it to 0.

`steps = steps + 1` adds 1 to it.

This bot counts its steps while it can go to the right of the screen. Then it goes just as far down, and jumps to the star.</source>
        <extracomment>keeping-count</extracomment>
        <translation>Una **variable** es un nombre que recuerda un número. Esta se llama steps, que significa «pasos». `steps = 0` la fija en 0.

`steps = steps + 1` le suma 1.

Este robot cuenta sus pasos mientras puede ir hacia la derecha de la pantalla. Luego baja la misma distancia y salta a la estrella.</translation>
    </message>
    <message>
        <source>Click Step again and again, and watch steps grow under Variables. Or just click Run.</source>
        <extracomment>keeping-count</extracomment>
        <translation>Haz clic en Paso una y otra vez, y mira cómo crece steps en Variables. O simplemente haz clic en Ejecutar.</translation>
    </message>
    <message>
        <source>Lost Count</source>
        <extracomment>lost-count</extracomment>
        <translation>Perder la cuenta</translation>
    </message>
    <message>
        <source>The bot should go up just as far as it went across. But it always counts to 1.</source>
        <extracomment>lost-count</extracomment>
        <translation>El robot debería subir tantos pasos como dio hacia el lado. Pero siempre cuenta hasta 1.</translation>
    </message>
    <message>
        <source>The bot must add 1 for every step.</source>
        <extracomment>lost-count</extracomment>
        <translation>El robot tiene que sumar 1 por cada paso.</translation>
    </message>
    <message>
        <source>Drag the line that adds 1 into the &apos;while&apos; loop.</source>
        <extracomment>lost-count</extracomment>
        <translation>Arrastra la línea que suma 1 dentro del bucle «mientras».</translation>
    </message>
    <message>
        <source>Twice as Far</source>
        <extracomment>twice-as-far</extracomment>
        <translation>El doble de lejos</translation>
    </message>
    <message>
        <source>The counting is done. Now turn right, go twice as far as you came, turn right again, and jump.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>La cuenta ya está hecha. Ahora gira a la derecha, avanza el doble de lo que caminaste, gira otra vez a la derecha y salta.</translation>
    </message>
    <message>
        <source>Add a repeat, click its number, and choose steps.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>Añade un «repetir», haz clic en su número y elige steps.</translation>
    </message>
    <message>
        <source>Two steps forward inside that loop make it twice as far.</source>
        <extracomment>twice-as-far</extracomment>
        <translation>Con dos pasos adelante dentro de ese bucle, llega el doble de lejos.</translation>
    </message>
    <message>
        <source>Bigger Each Time</source>
        <extracomment>bigger-each-time</extracomment>
        <translation>Cada vez más grande</translation>
    </message>
    <message>
        <source>The first side is 1 step long, the second is 2, and the third is 3.</source>
        <extracomment>bigger-each-time</extracomment>
        <translation>El primer lado mide 1 paso, el segundo 2 y el tercero 3.</translation>
    </message>
    <message>
        <source>Growing Spiral</source>
        <extracomment>growing-spiral</extracomment>
        <translation>La espiral que crece</translation>
    </message>
    <message>
        <source>The first side is 2 steps long, and each side is one step longer than the last. There are seven sides.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>El primer lado mide 2 pasos, y cada lado mide un paso más que el anterior. Hay siete lados.</translation>
    </message>
    <message>
        <source>Start by setting a variable to 2.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>Empieza por fijar una variable en 2.</translation>
    </message>
    <message>
        <source>In a loop: go forward that many times, turn right, and add 1 to the variable.</source>
        <extracomment>growing-spiral</extracomment>
        <translation>En un bucle: avanza esa cantidad de veces, gira a la derecha y suma 1 a la variable.</translation>
    </message>
    <message>
        <source>Half Way</source>
        <extracomment>half-way</extracomment>
        <translation>A mitad de camino</translation>
    </message>
    <message>
        <source>The bot can do sums: `+` adds, `-` takes away, `*` multiplies and `/` divides. Blocks show × and ÷.

So `repeat steps / 2` goes round half as many times as the number in `steps`. To divide a number, click it.</source>
        <extracomment>half-way</extracomment>
        <translation>El robot sabe hacer cuentas: `+` suma, `-` resta, `*` multiplica y `/` divide. Los bloques muestran × y ÷.

Así que `repeat steps / 2` da tantas vueltas como la mitad del número que hay en `steps`. Para dividir un número, haz clic en él.</translation>
    </message>
    <message>
        <source>The star is beside the middle of the path. Count your steps while the bot can go right. Then turn round, come half way back, turn left and jump.</source>
        <extracomment>half-way</extracomment>
        <translation>La estrella está junto a la mitad del camino. Cuenta tus pasos mientras el robot pueda ir a la derecha. Luego da media vuelta, regresa hasta la mitad, gira a la izquierda y salta.</translation>
    </message>
    <message>
        <source>Count as the bot did in Keeping Count.</source>
        <extracomment>half-way</extracomment>
        <translation>Cuenta como lo hizo el robot en «Llevar la cuenta».</translation>
    </message>
    <message>
        <source>Two right turns turn the bot round.</source>
        <extracomment>half-way
----------
the-way-back</extracomment>
        <translation>Con dos giros a la derecha, el robot da media vuelta.</translation>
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
        <translation>Comandos con números</translation>
    </message>
    <message>
        <source>How Far?</source>
        <extracomment>how-far</extracomment>
        <translation>¿Hasta dónde?</translation>
    </message>
    <message>
        <source>Your own command can take a number. In `def stair(length)`, the name in brackets is a variable. It is called an **input**, or a parameter.

The call `stair(3)` puts 3 into `length`, and then runs the lines.</source>
        <extracomment>how-far</extracomment>
        <translation>Tu propio comando puede recibir un número. En `def stair(length)`, el nombre entre paréntesis es una variable. Se llama **entrada**, o parámetro.

La llamada `stair(3)` pone un 3 en `length`, y luego ejecuta las líneas.</translation>
    </message>
    <message>
        <source>Always Two</source>
        <extracomment>always-two</extracomment>
        <translation>Siempre dos</translation>
    </message>
    <message>
        <source>Each call says how high to climb, but the bot always climbs two squares.</source>
        <extracomment>always-two</extracomment>
        <translation>Cada llamada dice cuánto hay que subir, pero el robot siempre sube dos casillas.</translation>
    </message>
    <message>
        <source>The define never uses its input.</source>
        <extracomment>always-two</extracomment>
        <translation>El «definir» nunca usa su entrada.</translation>
    </message>
    <message>
        <source>Click the number in the repeat, and choose height.</source>
        <extracomment>always-two</extracomment>
        <translation>Haz clic en el número del «repetir» y elige height, que significa «altura».</translation>
    </message>
    <message>
        <source>Across and Down</source>
        <extracomment>across-and-down</extracomment>
        <translation>Al lado y abajo</translation>
    </message>
    <message>
        <source>This command takes two numbers: first the steps across, and then the steps down. Add the three calls that are missing.</source>
        <extracomment>across-and-down</extracomment>
        <translation>Este comando recibe dos números: primero los pasos hacia el lado, y luego los pasos hacia abajo. Añade las tres llamadas que faltan.</translation>
    </message>
    <message>
        <source>For each stair, count the steps right, and then the steps down.</source>
        <extracomment>across-and-down</extracomment>
        <translation>En cada escalón, cuenta los pasos a la derecha y luego los pasos hacia abajo.</translation>
    </message>
    <message>
        <source>The second stair is 1 across and 3 down.</source>
        <extracomment>across-and-down</extracomment>
        <translation>El segundo escalón tiene 1 paso hacia el lado y 3 hacia abajo.</translation>
    </message>
    <message>
        <source>Long and Short</source>
        <extracomment>long-and-short</extracomment>
        <translation>Largos y cortos</translation>
    </message>
    <message>
        <source>Each side is some steps and then a right turn. Make a command that takes the number of steps. To give a define an input, click the ▾ on its line.</source>
        <extracomment>long-and-short</extracomment>
        <translation>Cada lado son unos pasos y luego un giro a la derecha. Crea un comando que reciba el número de pasos. Para darle una entrada a un «definir», haz clic en el ▾ de su línea.</translation>
    </message>
    <message>
        <source>Inside the define, repeat forward as many times as the input says. Then turn right.</source>
        <extracomment>long-and-short</extracomment>
        <translation>Dentro del «definir», repite «avanzar» tantas veces como diga la entrada. Luego gira a la derecha.</translation>
    </message>
    <message>
        <source>The first three sides are 9, 7 and 8 steps long.</source>
        <extracomment>long-and-short</extracomment>
        <translation>Los tres primeros lados miden 9, 7 y 8 pasos.</translation>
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
        <translation>Llamarse a sí mismo</translation>
    </message>
    <message>
        <source>No Loop Needed</source>
        <extracomment>no-loop-needed</extracomment>
        <translation>Sin necesidad de bucle</translation>
    </message>
    <message>
        <source>A command can call **itself**. This is called **recursion**.

`climb` goes up one stair, and then calls `climb` for the rest of the stairs. So it works like a loop.</source>
        <extracomment>no-loop-needed</extracomment>
        <translation>Un comando puede llamarse **a sí mismo**. Eso se llama **recursión**.

`climb` sube un escalón, y luego llama a `climb` para el resto de los escalones. Así funciona como un bucle.</translation>
    </message>
    <message>
        <source>There are no loops here. Make a command that goes down one stair, and then calls itself.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>Aquí no hay bucles. Crea un comando que baje un escalón y luego se llame a sí mismo.</translation>
    </message>
    <message>
        <source>One stair is forward, turn right, forward, turn left.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>Un escalón es avanzar, girar a la derecha, avanzar y girar a la izquierda.</translation>
    </message>
    <message>
        <source>Do not forget to call your command once, below the define.</source>
        <extracomment>calling-yourself</extracomment>
        <translation>No olvides llamar a tu comando una vez, debajo del «definir».</translation>
    </message>
    <message>
        <source>Knowing When to Stop</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>Saber cuándo parar</translation>
    </message>
    <message>
        <source>This command calls itself for ever, even at the wall. It should call itself only if there is a path ahead.</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>Este comando se llama a sí mismo sin parar, incluso ante el muro. Solo debería llamarse a sí mismo si hay camino delante.</translation>
    </message>
    <message>
        <source>Click just beside the call inside the define. Then click Wrap in… to put it inside an &apos;if&apos;.</source>
        <extracomment>knowing-when-to-stop</extracomment>
        <translation>Haz clic justo al lado de la llamada que está dentro del «definir». Luego haz clic en Meter en… para ponerla dentro de un «si».</translation>
    </message>
    <message>
        <source>On the Way Back</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>A la vuelta</translation>
    </message>
    <message>
        <source>Each call **waits** until the call inside it is done. Then it goes on with its next line.

Here, every step to the corner leaves one more `forward` waiting. So the bot goes just as far after the corner, with no counting.</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>Cada llamada **espera** a que termine la llamada que tiene dentro. Luego sigue con su línea siguiente.

Aquí, cada paso hacia la esquina deja un `forward` más esperando. Así el robot recorre la misma distancia después de la esquina, sin contar.</translation>
    </message>
    <message>
        <source>Click Step again and again, and watch the calls pile up. Or just click Run.</source>
        <extracomment>on-the-way-back</extracomment>
        <translation>Haz clic en Paso una y otra vez, y mira cómo se apilan las llamadas. O simplemente haz clic en Ejecutar.</translation>
    </message>
    <message>
        <source>Waiting Lines</source>
        <extracomment>waiting-lines</extracomment>
        <translation>Líneas en espera</translation>
    </message>
    <message>
        <source>Each step to the right leaves one moveDown waiting.</source>
        <extracomment>waiting-lines</extracomment>
        <translation>Cada paso a la derecha deja un «bajar» (moveDown) esperando.</translation>
    </message>
    <message>
        <source>When the bot cannot go right any more, all the waiting lines are done.</source>
        <extracomment>waiting-lines</extracomment>
        <translation>Cuando el robot ya no puede ir a la derecha, se hacen todas las líneas que esperaban.</translation>
    </message>
    <message>
        <source>There and Back</source>
        <extracomment>there-and-back</extracomment>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>There are no loops here, so make a command that calls itself. Go right to the wall. Then go down just as far, and one more step. Then go left to the star.</source>
        <extracomment>there-and-back</extracomment>
        <translation>Aquí no hay bucles, así que crea un comando que se llame a sí mismo. Ve a la derecha hasta el muro. Luego baja la misma distancia, y un paso más. Después ve a la izquierda hasta la estrella.</translation>
    </message>
    <message>
        <source>Inside the define: if the bot can go right, it goes right, calls itself, and then goes down.</source>
        <extracomment>there-and-back</extracomment>
        <translation>Dentro del «definir»: si el robot puede ir a la derecha, va a la derecha, el comando se llama a sí mismo, y luego el robot baja.</translation>
    </message>
    <message>
        <source>After the first call is done, the bot still needs one step down and one step left.</source>
        <extracomment>there-and-back</extracomment>
        <translation>Cuando termina la primera llamada, al robot todavía le falta un paso hacia abajo y otro a la izquierda.</translation>
    </message>
    <message>
        <source>Half as Far</source>
        <extracomment>half-as-far</extracomment>
        <translation>La mitad de lejos</translation>
    </message>
    <message>
        <source>There are no loops or variables here, so make a command that calls itself. Walk to the corner and turn right. Go half as far as you came. Then turn right, and jump.</source>
        <extracomment>half-as-far</extracomment>
        <translation>Aquí no hay bucles ni variables, así que crea un comando que se llame a sí mismo. Camina hasta la esquina y gira a la derecha. Avanza la mitad de lo que caminaste. Luego gira a la derecha y salta.</translation>
    </message>
    <message>
        <source>It is like On the Way Back, but with two steps before the call and one step after it.</source>
        <extracomment>half-as-far</extracomment>
        <translation>Es como «A la vuelta», pero con dos pasos antes de la llamada y un paso después.</translation>
    </message>
    <message>
        <source>Turn at the corner in the &apos;else&apos;.</source>
        <extracomment>half-as-far</extracomment>
        <translation>El giro de la esquina va en el «si no».</translation>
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
        <translation>Sigue el muro</translation>
    </message>
    <message>
        <source>The Right Hand</source>
        <extracomment>the-right-hand</extracomment>
        <translation>La mano derecha</translation>
    </message>
    <message>
        <source>Put your right hand on the wall of a maze, and never take it off as you walk. If no path goes round in a circle, you will pass every square.

For the bot, that means: go right if you can. If not, go ahead. If not, turn left.</source>
        <extracomment>the-right-hand</extracomment>
        <translation>Pon la mano derecha en el muro de un laberinto, y no la quites mientras caminas. Si ningún camino forma un círculo, pasarás por todas las casillas.

Para el robot, eso significa: ve a la derecha si puedes. Si no, sigue recto. Si tampoco puedes, gira a la izquierda.</translation>
    </message>
    <message>
        <source>Click Run. You can make the bot faster with the Speed slider.</source>
        <extracomment>the-right-hand</extracomment>
        <translation>Haz clic en Ejecutar. Puedes hacer que el robot vaya más rápido con el control de Velocidad.</translation>
    </message>
    <message>
        <source>Hand on the Wall</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>La mano en el muro</translation>
    </message>
    <message>
        <source>Now write it yourself, with the left hand or the right. One program must win all three mazes.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>Ahora escríbelo tú, con la mano izquierda o con la derecha. Un mismo programa tiene que ganar los tres laberintos.</translation>
    </message>
    <message>
        <source>For the right hand: if there is a path to the right, turn right and go forward.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>Con la mano derecha: si hay camino a la derecha, gira a la derecha y avanza.</translation>
    </message>
    <message>
        <source>If not, go forward if you can. If you cannot, turn left.</source>
        <extracomment>hand-on-the-wall</extracomment>
        <translation>Si no, avanza si puedes. Si no puedes, gira a la izquierda.</translation>
    </message>
    <message>
        <source>Round and Round</source>
        <extracomment>round-and-round</extracomment>
        <translation>Vueltas y más vueltas</translation>
    </message>
    <message>
        <source>This bot turns towards each opening, but then gets lost. One line is missing.</source>
        <extracomment>round-and-round</extracomment>
        <translation>Este robot gira hacia cada abertura, pero luego se pierde. Falta una línea.</translation>
    </message>
    <message>
        <source>After the bot has turned left, the way that it came from is on its left.</source>
        <extracomment>round-and-round</extracomment>
        <translation>Después de girar a la izquierda, el robot tiene a su izquierda el camino por el que vino.</translation>
    </message>
    <message>
        <source>It must step into the opening before it asks again.</source>
        <extracomment>round-and-round</extracomment>
        <translation>Tiene que entrar en la abertura antes de volver a preguntar.</translation>
    </message>
    <message>
        <source>Hand on Paper</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>La mano en el papel</translation>
    </message>
    <message>
        <source>The loop goes round nine times. In a dead end, each left turn uses up one round.</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>El bucle da nueve vueltas. En un callejón sin salida, cada giro a la izquierda gasta una vuelta.</translation>
    </message>
    <message>
        <source>At the start, the bot faces right, so its right hand points down the screen.</source>
        <extracomment>hand-on-paper</extracomment>
        <translation>Al principio, el robot mira a la derecha, así que su mano derecha apunta hacia abajo en la pantalla.</translation>
    </message>
    <message>
        <source>Walls of Air</source>
        <extracomment>walls-of-air</extracomment>
        <translation>Muros de aire</translation>
    </message>
    <message>
        <source>Here is a shorter way: turn right, then turn left until the way is clear, then step. Add the missing loop.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>Hay una forma más corta: gira a la derecha, luego gira a la izquierda hasta que el camino esté libre, y da un paso. Añade el bucle que falta.</translation>
    </message>
    <message>
        <source>It is &apos;while not path ahead&apos;, with a left turn inside.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>Es «mientras no frente libre», con un giro a la izquierda dentro.</translation>
    </message>
    <message>
        <source>The missing loop goes here.</source>
        <extracomment>walls-of-air</extracomment>
        <translation>Aquí va el bucle que falta.</translation>
    </message>
    <message>
        <source>The Labyrinth</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>El gran laberinto</translation>
    </message>
    <message>
        <source>Follow the wall past every gem, as in Walls of Air. When the way is blocked, shoot if the wall is yellow, and turn if it is not.</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>Sigue el muro y pasa por todas las gemas, como en «Muros de aire». Cuando el camino esté cerrado, dispara si el muro es amarillo, y gira si no lo es.</translation>
    </message>
    <message>
        <source>Turn right. Then, while the way is not clear, shoot a yellow wall or else turn left. Then go forward.</source>
        <extracomment>the-labyrinth</extracomment>
        <translation>Gira a la derecha. Luego, mientras el camino no esté libre, dispara si hay un muro amarillo, y si no, gira a la izquierda. Después avanza.</translation>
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
        <translation>Tiza</translation>
    </message>
    <message>
        <source>X Marks the Spot</source>
        <extracomment>x-marks-the-spot</extracomment>
        <translation>La X marca el lugar</translation>
    </message>
    <message>
        <source>The pink crosses are **chalk marks**. They do not stop the bot, but it can see them.

`onMark` asks if the bot is standing on one. This bot turns right at each mark.</source>
        <extracomment>x-marks-the-spot</extracomment>
        <translation>Las cruces de color rosa son **marcas de tiza**. No detienen al robot, pero él puede verlas.

`onMark` («en una marca») pregunta si el robot está sobre una. Este robot gira a la derecha en cada marca.</translation>
    </message>
    <message>
        <source>Chalk Trail</source>
        <extracomment>chalk-trail</extracomment>
        <translation>El rastro de tiza</translation>
    </message>
    <message>
        <source>Follow the trail of marks. The bot can look for a mark ahead, to its left and to its right.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>Sigue el rastro de marcas. El robot puede buscar una marca delante, a su izquierda y a su derecha.</translation>
    </message>
    <message>
        <source>Before each step, turn towards a mark at the side, if there is one.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>Antes de cada paso, si hay una marca a un lado, gira hacia ella.</translation>
    </message>
    <message>
        <source>Ask &apos;mark left&apos;, and else ask &apos;mark right&apos;.</source>
        <extracomment>chalk-trail</extracomment>
        <translation>Pregunta «marca a la izq.», y si no, pregunta «marca a la der.».</translation>
    </message>
    <message>
        <source>Back Where I Began</source>
        <extracomment>back-where-i-began</extracomment>
        <translation>De vuelta al principio</translation>
    </message>
    <message>
        <source>The bot has chalk too. `mark` draws a cross on its square.

This bot must fetch the gem, and then jump from the square where it began. It marks that square, so that it will know it again.</source>
        <extracomment>back-where-i-began</extracomment>
        <translation>El robot también tiene tiza. `mark` («marcar») dibuja una cruz en su casilla.

Este robot tiene que recoger la gema, y luego saltar desde la casilla donde empezó. Marca esa casilla para poder reconocerla.</translation>
    </message>
    <message>
        <source>Chalk in the Wrong Place</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>Tiza fuera de lugar</translation>
    </message>
    <message>
        <source>The bot should go all the way round, and jump from where it began. But it jumps too soon.</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>El robot debería dar toda la vuelta y saltar desde donde empezó. Pero salta demasiado pronto.</translation>
    </message>
    <message>
        <source>Which square gets the mark? Which one should?</source>
        <extracomment>chalk-in-the-wrong-place</extracomment>
        <translation>¿Qué casilla recibe la marca? ¿Cuál debería recibirla?</translation>
    </message>
    <message>
        <source>Never Twice</source>
        <extracomment>never-twice</extracomment>
        <translation>Nunca dos veces</translation>
    </message>
    <message>
        <source>Get every gem by walking in a spiral. Mark each square. Turn right when there is a mark ahead, or no path ahead.</source>
        <extracomment>never-twice</extracomment>
        <translation>Recoge todas las gemas caminando en espiral. Marca cada casilla. Gira a la derecha cuando haya una marca delante, o cuando no haya camino delante.</translation>
    </message>
    <message>
        <source>Each time round the loop: mark, turn if you must, and go forward.</source>
        <extracomment>never-twice</extracomment>
        <translation>En cada vuelta del bucle: marca, gira si hace falta y avanza.</translation>
    </message>
    <message>
        <source>The question is &apos;mark ahead or not path ahead&apos;.</source>
        <extracomment>never-twice</extracomment>
        <translation>La pregunta es «marca delante o no frente libre».</translation>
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
        <translation>Busca por todas partes</translation>
    </message>
    <message>
        <source>Every Corner</source>
        <extracomment>every-corner</extracomment>
        <translation>Hasta el último rincón</translation>
    </message>
    <message>
        <source>A hand on the wall cannot find these stars, because some paths go round in circles.

So mark each square, and go as far as you can on squares with no mark. When you are stuck, step back and try another way.

This is called **depth-first search**. `explore` tries ahead, left and right from one square. Each try calls `explore` again, for the next square.</source>
        <extracomment>every-corner</extracomment>
        <translation>Con la mano en el muro no se encuentran estas estrellas, porque algunos caminos forman círculos.

Así que marca cada casilla, y avanza todo lo que puedas por casillas sin marca. Cuando no puedas seguir, retrocede y prueba otro camino.

Esto se llama **búsqueda en profundidad**. `explore` prueba delante, a la izquierda y a la derecha desde una casilla. Cada prueba vuelve a llamar a `explore`, para la casilla siguiente.</translation>
    </message>
    <message>
        <source>Click Run, and watch the bot come back out of each dead end. The Speed slider makes it faster.</source>
        <extracomment>every-corner</extracomment>
        <translation>Haz clic en Ejecutar y mira cómo sale el robot de cada callejón sin salida. Con el control de Velocidad va más rápido.</translation>
    </message>
    <message>
        <source>Going in Circles</source>
        <extracomment>going-in-circles</extracomment>
        <translation>Caminar en círculos</translation>
    </message>
    <message>
        <source>This bot should find every gem, but it goes to the same squares again and again. How can it know where it has been?</source>
        <extracomment>going-in-circles</extracomment>
        <translation>Este robot debería encontrar todas las gemas, pero va a las mismas casillas una y otra vez. ¿Cómo puede saber dónde ya estuvo?</translation>
    </message>
    <message>
        <source>It asks about marks, but does it ever make one?</source>
        <extracomment>going-in-circles</extracomment>
        <translation>Pregunta por las marcas, pero ¿dibuja alguna?</translation>
    </message>
    <message>
        <source>The first thing that explore does should be to mark its square.</source>
        <extracomment>going-in-circles</extracomment>
        <translation>Lo primero que debería hacer explore es marcar su casilla.</translation>
    </message>
    <message>
        <source>The Way Back</source>
        <extracomment>the-way-back</extracomment>
        <translation>El camino de vuelta</translation>
    </message>
    <message>
        <source>Write stepBack, so that the bot finds every gem. It must take the bot one square backwards, and leave it facing the same way as before.</source>
        <extracomment>the-way-back</extracomment>
        <translation>Escribe stepBack, para que el robot encuentre todas las gemas. Tiene que llevar al robot una casilla hacia atrás, y dejarlo mirando hacia el mismo lado que antes.</translation>
    </message>
    <message>
        <source>Turn round, go forward, and turn round again.</source>
        <extracomment>the-way-back</extracomment>
        <translation>Da media vuelta, avanza y da media vuelta otra vez.</translation>
    </message>
    <message>
        <source>Write it here.</source>
        <extracomment>the-way-back</extracomment>
        <translation>Escríbelo aquí.</translation>
    </message>
    <message>
        <source>Gem Hunt</source>
        <extracomment>gem-hunt</extracomment>
        <translation>A la caza de gemas</translation>
    </message>
    <message>
        <source>This is the last test. Write a depth-first search of your own, and find every gem in all three mazes. If you want a stepBack command, define that too.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>Esta es la última prueba. Escribe tu propia búsqueda en profundidad, y encuentra todas las gemas de los tres laberintos. Si quieres un comando como stepBack, defínelo también.</translation>
    </message>
    <message>
        <source>Make a command explore. It marks its square, and then tries ahead, to the left and to the right. At the end it faces the same way as before.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>Crea un comando explorar. Marca su casilla, y luego prueba delante, a la izquierda y a la derecha. Al final, el robot mira hacia el mismo lado que antes.</translation>
    </message>
    <message>
        <source>To try a way: if pathAhead and not markAhead, go forward, call explore, and step back.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>Para probar un camino: si «frente libre y no marca delante» (pathAhead and not markAhead), avanza, llama a explorar y retrocede.</translation>
    </message>
    <message>
        <source>To step back, turn round, go forward, and turn round again. Call explore once at the end.</source>
        <extracomment>gem-hunt</extracomment>
        <translation>Para retroceder, da media vuelta, avanza y da media vuelta otra vez. Llama a explorar una vez al final.</translation>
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
        <translation>Excursión: flechas y hielo</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <extracomment>one-way-street</extracomment>
        <translation>Calle de sentido único</translation>
    </message>
    <message>
        <source>The bot cannot go **against** an arrow. It can go the way that the arrow points, or cross it from the side.

Here the short way is shut, so the bot goes round.</source>
        <extracomment>one-way-street</extracomment>
        <translation>El robot no puede ir **en contra** de una flecha. Puede ir hacia donde apunta la flecha, o cruzarla de lado.

Aquí el camino corto está cerrado, así que el robot da un rodeo.</translation>
    </message>
    <message>
        <source>Ring Road</source>
        <extracomment>ring-road</extracomment>
        <translation>La rotonda</translation>
    </message>
    <message>
        <source>Get both gems, and then go to the star. Which way onto the ring makes the shorter trip?</source>
        <extracomment>ring-road</extracomment>
        <translation>Recoge las dos gemas y luego ve a la estrella. ¿Por qué entrada de la rotonda es más corto el recorrido?</translation>
    </message>
    <message>
        <source>The ring only goes clockwise. Pick the way in that lets you pass both gems soonest.</source>
        <extracomment>ring-road</extracomment>
        <translation>La rotonda solo va en el sentido de las agujas del reloj. Elige la entrada que te deje pasar antes por las dos gemas.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <extracomment>no-way-back</extracomment>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>Get all three gems. Some arrows are hard to come back from, so plan the order first.</source>
        <extracomment>no-way-back</extracomment>
        <translation>Recoge las tres gemas. Después de algunas flechas es difícil volver, así que planea primero el orden.</translation>
    </message>
    <message>
        <source>The bot can never get back to the top row. So which gem must come first?</source>
        <extracomment>no-way-back</extracomment>
        <translation>El robot nunca puede volver a la fila de arriba. Entonces, ¿qué gema tiene que ser la primera?</translation>
    </message>
    <message>
        <source>Slippery</source>
        <extracomment>slippery</extracomment>
        <translation>¡Que resbala!</translation>
    </message>
    <message>
        <source>On **ice**, the bot slides on until it reaches a square with no ice, or until something stops it. A whole slide is one move.</source>
        <extracomment>slippery</extracomment>
        <translation>En el **hielo**, el robot se desliza hasta que llega a una casilla sin hielo, o hasta que algo lo detiene. Todo el deslizamiento es un solo movimiento.</translation>
    </message>
    <message>
        <source>Click Run. Three moves are enough!</source>
        <extracomment>slippery</extracomment>
        <translation>Haz clic en Ejecutar. ¡Bastan tres movimientos!</translation>
    </message>
    <message>
        <source>Slide Away</source>
        <extracomment>slide-away</extracomment>
        <translation>A deslizarse</translation>
    </message>
    <message>
        <source>Each move slides until a wall stops it, or until the ice ends.</source>
        <extracomment>slide-away</extracomment>
        <translation>En cada movimiento, el robot se desliza hasta que un muro lo detiene, o hasta que se acaba el hielo.</translation>
    </message>
    <message>
        <source>Skating Rink</source>
        <extracomment>skating-rink</extracomment>
        <translation>Pista de patinaje</translation>
    </message>
    <message>
        <source>The bot cannot stop in the middle of the ice. Use the walls to line up with the star.</source>
        <extracomment>skating-rink</extracomment>
        <translation>El robot no puede detenerse en medio del hielo. Usa los muros para quedar en línea con la estrella.</translation>
    </message>
    <message>
        <source>Work backwards. From which stopping places could the bot slide over the star?</source>
        <extracomment>skating-rink</extracomment>
        <translation>Piensa hacia atrás. ¿Desde qué lugares de parada podría el robot deslizarse sobre la estrella?</translation>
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
        <translation>Excursión: portales y palancas</translation>
    </message>
    <message>
        <source>Here and There</source>
        <extracomment>here-and-there</extracomment>
        <translation>Aquí y allá</translation>
    </message>
    <message>
        <source>**Portals** come in pairs. When the bot steps into one, it comes out of the other one with the same number.</source>
        <extracomment>here-and-there</extracomment>
        <translation>Los **portales** van en parejas. Cuando el robot entra en uno, sale por el otro que tiene el mismo número.</translation>
    </message>
    <message>
        <source>There and Through</source>
        <extracomment>there-and-through</extracomment>
        <translation>Entrar y salir</translation>
    </message>
    <message>
        <source>Get the gem, and then the star. To get past a portal, go in. Step off the other portal, and then step back onto it.</source>
        <extracomment>there-and-through</extracomment>
        <translation>Recoge la gema y luego ve a la estrella. Para pasar un portal, entra en él. Sal del otro portal y vuelve a pisarlo.</translation>
    </message>
    <message>
        <source>Coming out of a portal leaves the bot standing on it. From there it can walk on in any direction.</source>
        <extracomment>there-and-through</extracomment>
        <translation>Al salir por un portal, el robot queda sobre él. Desde ahí puede seguir en cualquier dirección.</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <extracomment>island-hopping</extracomment>
        <translation>De isla en isla</translation>
    </message>
    <message>
        <source>Each room is an island. Get all three gems, and then go to the star.</source>
        <extracomment>island-hopping</extracomment>
        <translation>Cada sala es una isla. Recoge las tres gemas y luego ve a la estrella.</translation>
    </message>
    <message>
        <source>Portal 1 leads to a gem, and from there portal 4 leads to another.</source>
        <extracomment>island-hopping</extracomment>
        <translation>El portal 1 lleva a una gema, y desde ahí el portal 4 lleva a otra.</translation>
    </message>
    <message>
        <source>Leave portal 2 until last, because the star is that way.</source>
        <extracomment>island-hopping</extracomment>
        <translation>Deja el portal 2 para el final, porque por ahí se va a la estrella.</translation>
    </message>
    <message>
        <source>Pull the Lever</source>
        <extracomment>pull-the-lever</extracomment>
        <translation>Mueve la palanca</translation>
    </message>
    <message>
        <source>A raised **barrier** is a wall, and a lowered one is floor.

Each time the bot steps onto a **lever**, every raised barrier goes down, and every lowered one comes up.</source>
        <extracomment>pull-the-lever</extracomment>
        <translation>Una **barrera** subida es un muro, y una bajada es suelo.

Cada vez que el robot pisa una **palanca**, todas las barreras subidas bajan, y todas las bajadas suben.</translation>
    </message>
    <message>
        <source>Flip Flop</source>
        <extracomment>flip-flop</extracomment>
        <translation>Sube y baja</translation>
    </message>
    <message>
        <source>Get the gem, and then the star. Sometimes stepping on a lever once is not enough.</source>
        <extracomment>flip-flop</extracomment>
        <translation>Recoge la gema y luego ve a la estrella. A veces no basta con pisar una palanca una vez.</translation>
    </message>
    <message>
        <source>To flip the barriers again, step off the lever and back onto it.</source>
        <extracomment>flip-flop</extracomment>
        <translation>Para cambiar las barreras otra vez, sal de la palanca y vuelve a pisarla.</translation>
    </message>
    <message>
        <source>Air Lock</source>
        <extracomment>air-lock</extracomment>
        <translation>La esclusa</translation>
    </message>
    <message>
        <source>Each barrier that you lower raises the next one. Get through all three.</source>
        <extracomment>air-lock</extracomment>
        <translation>Cada barrera que bajas sube la siguiente. Pasa las tres.</translation>
    </message>
    <message>
        <source>Pull each lever once, on your way past.</source>
        <extracomment>air-lock</extracomment>
        <translation>Pisa cada palanca una vez, al pasar.</translation>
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
        <translation>Excursión: cajas</translation>
    </message>
    <message>
        <source>Fill the Hole</source>
        <extracomment>fill-the-hole</extracomment>
        <translation>Tapa el hoyo</translation>
    </message>
    <message>
        <source>The bot can **push** a crate by walking into it. It can never pull one.

A crate that is pushed into a pit fills it, and the bot can walk across.</source>
        <extracomment>fill-the-hole</extracomment>
        <translation>El robot puede **empujar** una caja caminando contra ella. Nunca puede tirar de ella.

Una caja empujada a un hoyo lo rellena, y el robot puede pasar por encima.</translation>
    </message>
    <message>
        <source>Round the Corner</source>
        <extracomment>round-the-corner</extracomment>
        <translation>A la vuelta de la esquina</translation>
    </message>
    <message>
        <source>Push the crate into the pit. You will have to walk round it, to push it from another side.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>Empuja la caja al hoyo. Tendrás que rodearla para empujarla desde otro lado.</translation>
    </message>
    <message>
        <source>First push the crate right, until it is above the pit. Then push it down.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>Primero empuja la caja a la derecha, hasta que tenga el hoyo más abajo. Luego empújala hacia abajo.</translation>
    </message>
    <message>
        <source>A crate against a wall cannot be pushed away from that wall.</source>
        <extracomment>round-the-corner</extracomment>
        <translation>Una caja pegada a un muro ya no se puede separar de ese muro.</translation>
    </message>
    <message>
        <source>Open Sesame</source>
        <extracomment>open-sesame</extracomment>
        <translation>Ábrete, sésamo</translation>
    </message>
    <message>
        <source>A **gate** is open only while every **plate** has a crate on it. The bot is too light to hold a plate down.</source>
        <extracomment>open-sesame</extracomment>
        <translation>Una **reja** solo está abierta mientras hay una caja en cada **placa**. El robot pesa muy poco para hundir una placa.</translation>
    </message>
    <message>
        <source>Bridge and Gate</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>Puente y reja</translation>
    </message>
    <message>
        <source>One crate must fill the pit, and the other must go on the plate.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>Una caja tiene que rellenar el hoyo, y la otra tiene que ir a la placa.</translation>
    </message>
    <message>
        <source>Fill the pit with the lower crate first.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>Primero rellena el hoyo con la caja de abajo.</translation>
    </message>
    <message>
        <source>Then bring the other crate down to the same row, and push it across.</source>
        <extracomment>bridge-and-gate</extracomment>
        <translation>Luego baja la otra caja a la misma fila, y empújala hasta el otro lado.</translation>
    </message>
    <message>
        <source>Two Plates</source>
        <extracomment>two-plates</extracomment>
        <translation>Dos placas</translation>
    </message>
    <message>
        <source>Both plates need a crate. Think before you push: a crate in a corner can never come out.</source>
        <extracomment>two-plates</extracomment>
        <translation>Las dos placas necesitan una caja. Piensa antes de empujar: una caja en una esquina ya no puede salir.</translation>
    </message>
    <message>
        <source>The crates are in each other&apos;s way, so push one of them down first.</source>
        <extracomment>two-plates</extracomment>
        <translation>Las cajas se estorban entre sí, así que primero empuja una de ellas hacia abajo.</translation>
    </message>
</context>
</TS>
