#pragma once

#include <QCoreApplication>
#include <QObject>

class QAction;
class QActionGroup;
class QMenu;

namespace unspool {

class Document;
struct Menus;

/// The File menu's commands about decoding: reload, follow, cancel, and the backend.
class DecodeCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::DecodeCommands)

public:
    DecodeCommands(Document& document, const Menus& menus, QObject* parent);

private:
    void addBackends(QMenu& menu);
    void updateActions();

    Document& m_document;
    QAction* m_reload = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_cancel = nullptr;
    QActionGroup* m_backends = nullptr;
};

} // namespace unspool
