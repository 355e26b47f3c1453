#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"
#include "widgets/model/BookmarkModel.h"
#include "widgets/model/Presentation.h"
#include "widgets/plots/PlotSetup.h"

#include <QDir>
#include <QJsonObject>

namespace unspool {

/// What a project file holds. Paths are absolute here, and in the file relative to its folder.
struct Project {
    static constexpr int kVersion = 1;
    static constexpr const char* kSuffix = "unspool";

    QString schema;
    QString stream;
    Backend backend = Backend::Auto;
    bool follow = false;
    ReaderOptions options;
    Presentation::Choices choices;
    std::vector<Bookmark> bookmarks;
    /// The file as it was read. Keys that this version does not know are written back.
    QJsonObject original;
    PlotSetup plots;
};

QJsonObject toJson(const Project& project, const QDir& folder);
/// Both throw Error. Writing is atomic, and refuses to replace the schema or the stream.
Project readProject(const QString& path);
void writeProject(const Project& project, const QString& path);

std::optional<Backend> backendNamed(const QString& name);

} // namespace unspool
