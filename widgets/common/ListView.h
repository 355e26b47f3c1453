#pragma once

#include <QSet>
#include <QTreeView>

#include <functional>

class QVBoxLayout;

namespace unspool {

/// The stock tree view as the panels use it, for lists that are short. It can say why it is empty.
class ListView : public QTreeView {
public:
    explicit ListView(const QString& accessibleName, QWidget* parent = nullptr);

    void setPlaceholder(const QString& text);
    /// Gives each column a width in digits. `stretched` takes what is left, unless it is negative.
    void setColumnDigits(std::initializer_list<int> digits, int stretched = -1);
    /// Widens a column for the rows in sight, unless the user has sized it.
    void growToContents(int column, int mostDigits);
    /// Makes room in a column for a text of so many pixels, unless the user has sized it.
    void fitColumn(int column, int textWidth, bool mayShrink);
    /// Calls `choose` when the user clicks a row, moves to it by key, or presses Enter on it.
    void onChosen(std::function<void(const QModelIndex&)> choose);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_placeholder;
    QSet<int> m_sizedByUser;
    std::function<void(const QModelIndex&)> m_choose;
};

/// Lays widgets out from top to bottom, with no space around or between them.
QVBoxLayout* stackWidgets(QWidget* parent, std::initializer_list<QWidget*> widgets);

} // namespace unspool
