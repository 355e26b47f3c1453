#pragma once

#include "app/commands/GpuChoice.h"

#include <QCoreApplication>

#include <optional>

class QAction;
class QActionGroup;
class QMenu;

namespace unspool {

class Document;
struct Menus;

/// The File menu's commands about decoding: reload, follow, cancel, the backend and the GPU.
class DecodeCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::DecodeCommands)

public:
    DecodeCommands(Document& document, Settings& settings, NoticeBar& notices, const Menus& menus, QObject* parent);

private:
    void addBackends(QMenu& menu);
    void updateActions();

    Document& m_document;
    QAction* m_reload = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_cancel = nullptr;
    QActionGroup* m_backends = nullptr;
    std::optional<GpuChoice> m_gpus;
};

} // namespace unspool
