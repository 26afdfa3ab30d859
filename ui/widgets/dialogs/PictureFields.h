#pragma once

#include "ui/drawing/formats/PictureOptions.h"
#include "ui/widgets/common/FormDialog.h"

#include <QCheckBox>
#include <QPushButton>

namespace mw {

/// The choices for an exported picture, as rows of a dialog.
class PictureFields {
public:
    explicit PictureFields(FormDialog& dialog);

    /// Only those that a file with that ending heeds.
    void enableFor(const QString& ending);
    PictureOptions options() const;
    /// For `FormDialog::rememberFields`.
    QMap<QString, QWidget*> remembered() const;

private:
    enum Style : std::uint8_t { InColour, LineArt, Plain, CutLines };

    QComboBox* m_style;
    QCheckBox* m_solution;
    QCheckBox* m_arrows;
    QSpinBox* m_pixels;
    QSpinBox* m_millimetres;
    QComboBox* m_paper;
    QSpinBox* m_thickness;
    QComboBox* m_corners;
    QPushButton* m_wallColour;
    QPushButton* m_paperColour;
    QPushButton* m_solutionColour;
};

} // namespace mw
