function isLarge() {
  return Claim.amount > Claim.limit;
}

function isOwnClaim() {
  return session.isUserInRole("Owner");
}

function askForApproval() {
  const approver = session.getUserProperty(Context_RuntimeInformation.enactingUser, isLarge() ? "director" : "manager");
  session.sendMessage({
    to: approver,
    subject: `${session.event === "OnExpiry" ? "Reminder: please" : "Please"} approve "${Claim.title}"`,
    text: `${Claim.amount.toFixed(2)} is claimed. Reply with "approve" or "reject".`,
    track: true,
  });
}

function replyIs(word) {
  return session.receivedMessage.text.trim().toLowerCase().startsWith(word);
}
