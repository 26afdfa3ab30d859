#include "core/base/Documents.h"

#include "core/base/Error.h"

namespace mw {

QString documentKindByContent(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\x03\x04"))
        return documentKindByName(bytes.contains("word/document") ? ".docx" : ".zip");
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return documentKindByName(".doc");
    if (bytes.startsWith("{\\rtf"))
        return documentKindByName(".rtf");
    return bytes.startsWith("%PDF") ? documentKindByName(".pdf") : QString();
}

QString documentKindByName(const QString& fileName)
{
    const QString ending = fileName.section('.', -1).toLower();
    if (ending == "doc" || ending == "docx")
        return Text::tr("a Word file");
    if (ending == "odt" || ending == "pages")
        return Text::tr("a word processor's file");
    if (ending == "rtf")
        return Text::tr("an RTF file");
    if (ending == "pdf")
        return Text::tr("a PDF file");
    return ending == "zip" ? Text::tr("a zip file") : QString();
}

} // namespace mw
