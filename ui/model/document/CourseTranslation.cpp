#include "ui/model/document/CourseTranslation.h"

#include <QCoreApplication>

namespace mw {
namespace {

/// tests/tools/translations.py collects the same texts for the translators.
void translate(QString& text)
{
    if (!text.isEmpty())
        text = QCoreApplication::translate("Course", text.toUtf8().constData());
}

void translateComments(QString& program)
{
    QStringList lines = program.split('\n');
    for (QString& line : lines) {
        if (const qsizetype sign = line.indexOf("# "); sign >= 0) {
            QString comment = line.mid(sign + 2);
            translate(comment);
            line = line.left(sign + 2) + comment;
        }
    }
    program = lines.join('\n');
}

} // namespace

Pack translatedCourse(Pack pack)
{
    translate(pack.title);
    for (Level& level : pack.levels) {
        for (QString* text : {&level.title, &level.hint, &level.teaching.chapter, &level.teaching.lesson})
            translate(*text);
        for (QString& hint : level.teaching.hints)
            translate(hint);
        // The starter of a prediction is part of its `contentId`, which must be the same in every language.
        if (!level.isPrediction())
            translateComments(level.teaching.starter);
    }
    return pack;
}

} // namespace mw
