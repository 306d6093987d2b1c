#include "core/recipe/BuildRequest.h"

#include "core/recipe/Resolve.h"

namespace tfw {
namespace {

Setup surveyOn(const Host& host, const Profile& profile, const Checkout& checkout)
{
    return survey(profile, checkout, host);
}

/// The image gets a fresh copy of the source, so nothing that this machine remembers of it holds there.
Setup surveyOn(const Image& image, const Profile& profile, Checkout checkout)
{
    checkout.path = Image::checkout;
    checkout.lastTools = {};
    checkout.lastSettings = {};
    return resolve(Image::portableChoices(profile), image.machine, checkout);
}

} // namespace

Result<Setup> survey(const BuildRequest& request)
{
    return openSource(request.profile).map([&](const Checkout& checkout) {
        return std::visit([&](const auto& host) { return surveyOn(host, request.profile, checkout); }, request.host);
    });
}

} // namespace tfw
