#pragma once

#include <QPageSize>

namespace mw {

/// Letter or A4, by `LC_PAPER` and the variables that stand in for it.
QPageSize localPaper();

/// "a4", "a5", "letter", or inches such as "6x9". Throws for anything else.
QPageSize paperNamed(const QString& name);

/// The sizes that printers of books offer, and a name for each.
QList<QPageSize> commonPapers();
QStringList commonPaperWords();

} // namespace mw
