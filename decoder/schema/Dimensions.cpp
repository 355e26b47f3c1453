#include "decoder/schema/Dimensions.h"

#include <utility>

namespace unspool {

Member withOuterDimension(Member array, Structure& row, u32 index)
{
    Member outer;
    outer.name = array.name;
    outer.typeName = array.typeName;
    outer.description = array.description;
    outer.location = row.location = array.location;
    outer.type = {Type::Family::Structure, index};
    outer.bareItems = true;
    outer.condition = std::exchange(array.condition, std::nullopt);
    outer.at = std::exchange(array.at, std::nullopt);
    outer.origin = array.origin;
    outer.hidden = array.hidden;
    row.members.push_back(std::move(array));
    return outer;
}

} // namespace unspool
