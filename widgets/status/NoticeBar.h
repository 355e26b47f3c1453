#pragma once

#include "decoder/base/Units.h"

#include <QHash>
#include <QWidget>

#include <functional>
#include <vector>

namespace unspool {

/// What is wrong or missing, and what the user can do about it.
struct Notice {
    enum class Tone : u8 { Hint, Warning, Error };

    struct Remedy {
        QString label;
        std::function<void()> apply;
    };

    Tone tone = Tone::Hint;
    QString text;
    std::vector<Remedy> remedies;
};

/// Shows notices in the window, where they interrupt nothing: at most one for each topic.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// A notice without text withdraws the topic's. One that the user closed stays closed until its text changes.
    void post(const QString& topic, const Notice& notice);
    /// Of all the notices in sight, a line for each.
    QString text() const;

private:
    struct Posted {
        QString text;
        QWidget* row = nullptr;
    };

    QHash<QString, Posted> m_posted;
};

} // namespace unspool
