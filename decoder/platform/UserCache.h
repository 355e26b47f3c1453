#pragma once

#include <filesystem>

namespace unspool {

/// Unspool's folder among the user's caches, which need not exist. Empty where the user has no home.
std::filesystem::path userCacheFolder();

/// Whether a folder is the user's, and nobody else may write to it.
bool isOwnFolder(const std::filesystem::path& folder);

/// Makes a folder that only the user may use, unless it exists. Returns isOwnFolder().
bool makeOwnFolder(const std::filesystem::path& folder);

} // namespace unspool
