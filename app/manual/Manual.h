#pragma once

// The manual is built into the program: the README, docs/, and the files that those link to.

#include <QStringList>

class QMenu;
class QWidget;

namespace unspool {

/// The README, the pages in the order of its table, and then any others.
QStringList manualPages();

/// An image or a page as it is. Other files, folders and what is not built in come as a page about them.
QByteArray readManual(const QString& path);

/// Adds the commands that open the manual in a window of its own.
void addManualActions(QMenu& menu, QWidget& window);

} // namespace unspool
