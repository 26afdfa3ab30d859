#pragma once

#include <QLineEdit>

namespace mw {

/// The line that commands are typed on, with completion shown ahead of the cursor, and a history.
class Prompt : public QLineEdit {
    Q_OBJECT
public:
    Prompt();
    /// The words that can be completed.
    std::function<QStringList()> vocabulary;
    /// Clears the line, and keeps it in the history.
    void accept();

signals:
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qsizetype wordStart() const;
    QString completion() const;

    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace mw
