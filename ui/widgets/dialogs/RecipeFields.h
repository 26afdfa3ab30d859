#pragma once

#include "core/generate/Generator.h"

#include <QComboBox>
#include <QLineEdit>

/// Fields that several dialogs have. Each combo box is in the order of its enum.
namespace mw {

QLineEdit* seedField();
void reseed(QLineEdit& field);

QComboBox* shapeBox();
QComboBox* algorithmBox();
/// Where the maze is not of squares, disables the algorithms that need rows, and leaves any such one that is chosen.
void offerAlgorithms(QComboBox& box, bool hasRows);

} // namespace mw
