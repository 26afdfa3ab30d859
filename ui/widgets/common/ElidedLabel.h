#pragma once

#include <QLabel>

namespace mw {

/// One line of plain text. Where it does not fit, it ends in an ellipsis, and its tooltip gives the whole.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString shownText() const;
};

} // namespace mw
