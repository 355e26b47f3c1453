#pragma once

#include "widgets/model/ViewFilter.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace unspool {

class ListView;
class MainWindow;
class PacketView;
struct Inspection;

/// Makes filters, plots, statistics and columns of what is selected: by menu, by key and by click.
class FilterCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::FilterCommands)

public:
    /// It adds to the context menus of the packet list, of `elements` and of `others`.
    FilterCommands(MainWindow& window, ListView& elements, const QList<QWidget*>& others, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> addActions();
    void updateActions();
    /// The cell that was clicked, where it shows something other than an element.
    std::optional<int> pointedColumn() const;
    /// Both are empty where the selection has none.
    QString term() const;
    QString condition() const;
    void filter(ViewFilter::Join join);

    MainWindow& m_window;
    Inspection& m_inspection;
    PacketView& m_list;
    ListView& m_elements;
    QList<QAction*> m_needPacket;
    QList<QAction*> m_needNumber;
    QList<QAction*> m_needNumbers;
    QAction* m_count = nullptr;
    QAction* m_typed = nullptr;
};

} // namespace unspool
