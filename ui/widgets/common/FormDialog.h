#pragma once

#include "ui/widgets/common/PlainText.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMap>
#include <QSpinBox>

namespace mw {

QSpinBox* spinBox(int lowest, int highest, int value, const QString& lowestText = {});
QComboBox* comboBox(const QStringList& items, int current = 0);

class FormDialog : public QDialog {
public:
    /// Without `acceptText` it has only Close.
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText = {});

    template <class Field>
    Field* add(const QString& label, Field* field)
    {
        if (label.isEmpty()) {
            m_form->addRow(field);
        } else {
            m_form->addRow(label, field);
            field->setAccessibleName(withoutMnemonic(label));
        }
        offerFocus(field);
        return field;
    }
    /// Over the fields that follow.
    QLabel* addHeading(const QString& text);
    void relabel(QWidget* field, const QString& label);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);
    /// For a dialog that has only Close: its main button, which does its work and leaves it open.
    QPushButton* addMainButton(const QString& text, const std::function<void()>& clicked);
    /// To the right of the fields.
    void addBeside(QWidget* widget) { m_columns->addWidget(widget); }
    /// For each field that has been added so far.
    void onAnyChange(const std::function<void()>& changed);
    void setAcceptable(bool acceptable);

    /// Gives these fields the values that they had when the dialog was last accepted.
    void rememberFields(const QString& group, const QMap<QString, QWidget*>& fields);
    void storeFields() const;

protected:
    bool event(QEvent* event) override;

private:
    void offerFocus(QWidget* field);

    QString m_settingsGroup;
    QMap<QString, QWidget*> m_remembered;
    QHBoxLayout* m_columns = new QHBoxLayout;
    QFormLayout* m_form = new QFormLayout;
    QDialogButtonBox* m_buttons = new QDialogButtonBox;
};

} // namespace mw
