#pragma once

#include "decoder/schema/Schema.h"

#include <QCoreApplication>
#include <QObject>

#include <functional>

class QAction;
class QActionGroup;
class QMenu;

namespace unspool {

class MainWindow;
struct Inspection;

/// What can be done with the selection: the Edit menu, and the context menu of the views that show it.
class ElementCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::ElementCommands)

public:
    ElementCommands(MainWindow& window, const QList<QWidget*>& views, QObject* parent);

private:
    using Choose = std::function<void(std::optional<Encoding>)>;

    void addActions();
    QActionGroup* addEncodings(QMenu& menu, const QString& defaultTitle, const QString& modifier, const Choose& choose);
    void updateActions();
    void copy();
    void copyJson();
    void copyBytes();

    MainWindow& m_window;
    Inspection& m_inspection;
    QAction* m_column = nullptr;
    QAction* m_json = nullptr;
    QActionGroup* m_elementEncodings = nullptr;
    QActionGroup* m_allEncodings = nullptr;
    QList<QAction*> m_needElement;
    QList<QAction*> m_needBytes;
};

} // namespace unspool
