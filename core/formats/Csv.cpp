#include "core/formats/Csv.h"

#include <QRegularExpression>

namespace mw {

QByteArray writeCsv(const QList<QStringList>& rows)
{
    // Where lists are parted by semicolons, a spreadsheet begins a new cell after one, whatever the quotes.
    static const QRegularExpression formula(R"((^|[;\t\r\n])([\s"]*(?:[=+@\x{FF1D}]|-(?![\d.]+$))))");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString& cell : row) {
            cell.replace(formula, R"(\1'\2)");
            if (cell.contains(needsQuotes))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += row.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace mw
