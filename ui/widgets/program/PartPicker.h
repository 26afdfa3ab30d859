#pragma once

#include "ui/model/program/PartOptions.h"

#include <QFrame>
#include <QWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace mw {

/// A small window beside a part of a line, with large buttons for all that it can become. It deletes itself on closing.
class PartPicker : public QFrame {
    Q_OBJECT

public:
    PartPicker(PartOptions options, QWidget* parent);

    /// The place is on the screen.
    void showBeside(const QRect& place);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void addField();
    void addKeypad();
    QWidget* addGroup(const PartOptions::Group& group);
    void commitField();
    void apply(const std::function<void()>& change);

    PartOptions m_options;
    QVBoxLayout* m_column;
    QLineEdit* m_field = nullptr;
    QWidget* m_firstChoice = nullptr;
    QLabel* m_refusal;
    QRect m_place;
};

} // namespace mw
