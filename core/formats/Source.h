#pragma once

#include "core/formats/ImportOptions.h"
#include "core/level/Level.h"

#include <memory>
#include <span>
#include <string_view>

namespace mw {

struct Table;

struct TextLine {
    int number = 0;
    std::string_view text; ///< Without trailing spaces.
};

/// A file on its way in. Its text has one byte for each character, so that a column is an index.
class Source {
public:
    Source(QByteArray bytes, ImportOptions options);

    const QByteArray& bytes() const { return m_bytes; }
    const ImportOptions& options() const { return m_options; }

    std::string_view text() const;

    /// Calls `visit(line)` until it returns false.
    template <class Visit>
    void forEachLine(const Visit& visit) const
    {
        decode();
        std::string_view rest(m_text.constData(), m_text.size());
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view line = rest.substr(0, rest.find(m_lineEnd));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (!visit(TextLine{number, line.substr(0, line.find_last_not_of(" \t\r\x1a") + 1)}))
                return;
        }
    }

    /// For formats with a line for each row. Throws where there are more than any maze has.
    const std::vector<TextLine>& lines() const;

    /// The text taken apart into rows of tokens, each of which is one byte.
    const Table& table();

    /// The character, or the longer value of a table, that a byte stands for.
    QString token(char byte) const;
    /// The byte for such a value. Past about a hundred different ones, all get the same.
    char byteFor(const QString& token) const;
    QString decoded(std::string_view text) const;

    void note(const QString& assumption) { m_notes.append(assumption); }
    /// Notes the lines outside the range that hold anything.
    void noteLinesAround(int firstNumber, int lastNumber);
    const QStringList& notes() const { return m_notes; }

    Tracing tracing;
    QString format; ///< Where a reader knows it better than the registry's row does.

private:
    /// When the text is first asked for, which for a picture is never.
    void decode() const;

    QByteArray m_bytes;
    mutable bool m_isDecoded = false;
    mutable QByteArray m_text;
    mutable char m_lineEnd = '\n';
    mutable QStringList m_wideTokens;
    std::shared_ptr<const Table> m_table;
    ImportOptions m_options;
    QStringList m_notes;
    mutable std::vector<TextLine> m_lines;
};

} // namespace mw
