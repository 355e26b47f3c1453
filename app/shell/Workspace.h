#pragma once

#include "decoder/base/Units.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <vector>

namespace unspool {

/// Where each panel's controller registers its state, its busy flag and its objection to closing. Whoever opens,
/// saves or closes asks here, and needs to know none of them. The functions are kept until the window ends.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// What the user's work is about, and so what it ends with.
    enum class Subject : u8 {
        Stream,
        Schema,
        /// Where the user is looking. A project keeps it and restores it last, but a change is not worth a question.
        Sight,
        Window,
    };

    struct State {
        Subject subject;
        /// Sets its own keys of a project, and removes those that it no longer needs.
        std::function<void(QJsonObject&)> save;
        /// Takes defaults for what is missing or unknown, so an empty object resets it.
        std::function<void(const QJsonObject&)> restore;
    };

    /// Call it while the state is still as after a reset.
    void addState(State state);
    void addBusyFlag(std::function<bool()> isBusy) { m_busyFlags.push_back(std::move(isBusy)); }
    /// `mayLeave` asks the user about work that would be lost, and returns false if they want to go on with it.
    void addGuard(Subject subject, std::function<bool()> mayLeave);

    /// Returns `json` with the keys of the states of that subject.
    QJsonObject save(Subject subject, QJsonObject json = {}) const;
    void restore(Subject subject, const QJsonObject& json) const;
    void reset(Subject subject) const { restore(subject, {}); }
    /// Whether its states are as after a reset.
    bool isBlank(Subject subject) const { return save(subject, m_blank) == m_blank; }
    /// Whether `json` holds any of its states.
    bool hasKeys(Subject subject, const QJsonObject& json) const;

    bool isBusy() const;
    bool mayLeave(Subject subject) const;

signals:
    /// The window is closing, and no guard has objected.
    void closing();

private:
    struct Guard {
        Subject subject;
        std::function<bool()> mayLeave;
    };

    std::vector<State> m_states;
    QJsonObject m_blank; ///< What all states save after a reset.
    std::vector<std::function<bool()>> m_busyFlags;
    std::vector<Guard> m_guards;
};

} // namespace unspool
